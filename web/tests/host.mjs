// The built site, served from a subfolder of a plain file host.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after } from "node:test";

const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

export async function listen(handler) {
  const server = http.createServer(handler);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  after(() => server.close().closeAllConnections());
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

/** `served` lists the files that were sent. A file whose name matches `broken` is not. */
export const host = { served: [], broken: null };

const { origin } = await listen((request, response) => {
  const { pathname } = new URL(request.url, "http://host");
  const file = path.join("dist", pathname.slice(FOLDER.length) || "index.html");
  if (!pathname.startsWith(FOLDER) || !fs.existsSync(file) || host.broken?.test(file))
    return response.writeHead(404).end();
  host.served.push(file);
  response.writeHead(200, { "Content-Type": TYPES[path.extname(file)] ?? "application/octet-stream" });
  fs.createReadStream(file).pipe(response);
});
export const site = origin + FOLDER;

export const onPath = (name) => execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

/** One of the crate's right programs, with each `[old, replacement]` of `edits` made. */
export function program(extension, ...edits) {
  return edits.reduce(
    (text, [old, replacement]) => {
      if (!text.includes(old)) throw new Error(`no ${old} to replace`);
      return text.replace(old, () => replacement);
    },
    fs.readFileSync(`../crates/cli/tests/programs/solution.${extension}`, "utf8"),
  );
}
