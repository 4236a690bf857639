// The built site, served from a subfolder of a plain file host, and a real Chromium to visit it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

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

const executablePath =
  process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

export async function visit(hash = "", options = {}) {
  const context = await browser.newContext({
    locale: "en",
    viewport: { width: 1280, height: 860 },
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.setDefaultTimeout(120_000);
  await page.goto(site + hash);
  await page.locator("main .card").first().waitFor();
  return Object.assign(page, {
    errors,
    key: (name) => page.locator(`[data-key="${name}"]`),
    says: (text) => page.getByText(text).first().waitFor(),
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
  });
}

/** No violation that axe can find, no sideways scroll, and no error. `SHOTS=folder` also keeps a picture. */
export async function assertSound(page, name) {
  await page.evaluate(fs.readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png`, fullPage: true });
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
    name,
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} overflows`);
  assert.deepEqual(page.errors, []);
}

export const PHONE_IN_KOREA = { locale: "ko-KR", viewport: { width: 360, height: 740 }, colorScheme: "dark" };
