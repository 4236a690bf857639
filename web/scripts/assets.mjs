// Copies the compilers into generated/public, and lists the licences of all that the site serves.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

const PUBLIC = "generated/public";
const readJson = (file) => JSON.parse(fs.readFileSync(file, "utf8"));

// package.json pins both tools exactly, since the workers use hooks that they do not document.

/** The large files are compressed here, since a plain host may not, and may cap a file's size. */
function copyTool(name, source, scripts, data) {
  const folder = `tools/${name}-${readJson(`node_modules/${source.package}/package.json`).version}/`;
  const [from, to] = [`node_modules/${source.package}/${source.folder}`, `${PUBLIC}/${folder}`];
  fs.mkdirSync(to, { recursive: true });
  for (const file of scripts) fs.copyFileSync(from + file, to + file.replace(".mjs", ".js"));
  const sizes = data.map((file) => {
    // Not named .gz, which some hosts would serve as already encoded.
    const packed = `${to}${file}.bin`;
    if (!fs.existsSync(packed)) {
      fs.writeFileSync(`${packed}.part`, gzipSync(fs.readFileSync(from + file)));
      fs.renameSync(`${packed}.part`, packed);
    }
    return [file, fs.statSync(packed).size];
  });
  return { folder, sizes: Object.fromEntries(sizes) };
}

const tools = {
  clang: copyTool(
    "clang",
    { package: "@yowasp/clang", folder: "gen/" },
    ["bundle.js"],
    ["llvm-resources.tar", "llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"],
  ),
  python: copyTool(
    "python",
    { package: "pyodide", folder: "" },
    ["pyodide.mjs", "pyodide.asm.mjs"],
    ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"],
  ),
};
fs.writeFileSync("generated/tools.json", JSON.stringify(tools));

const npm = Object.entries(readJson("package-lock.json").packages)
  .filter(([folder, entry]) => folder && !entry.dev && fs.existsSync(folder))
  .map(([folder, { version, license }]) => ({ name: folder.split("node_modules/").pop(), version, license, folder }));
const cargo = (...args) =>
  execFileSync("cargo", [...args, "--locked"], {
    cwd: "..",
    maxBuffer: 1 << 26,
    encoding: "utf8",
  });
const linked = cargo(
  "tree",
  "--package",
  "dice-yut-wasm-*",
  "--target",
  "wasm32-unknown-unknown",
  "--edges",
  "normal,no-proc-macro",
  "--prefix",
  "none",
);
const crates = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", "wasm32-unknown-unknown"))
  .packages.filter(({ name, version }) => `\n${linked}`.includes(`\n${name} v${version}`))
  .map(({ name, version, license, manifest_path }) => ({
    name,
    version,
    license,
    folder: path.dirname(manifest_path),
  }));

const index = [];
const texts = new Map();
for (const { name, version, license, folder } of [...crates, ...npm]) {
  index.push(`${name} ${version}: ${license}`);
  for (const file of fs.readdirSync(folder, { withFileTypes: true })) {
    if (!file.isFile() || !/^(licen[cs]e|copying|copyright)/i.test(file.name)) continue;
    const text = fs.readFileSync(path.join(folder, file.name), "utf8").trim();
    texts.set(text, [...(texts.get(text) ?? []), name]);
  }
}
// These two packages carry no licence file, so the texts of what they hold are kept here.
for (const [file, name] of Object.entries({ llvm: "LLVM, Clang and libc++", pyodide: "Pyodide", cpython: "CPython" }))
  texts.set(fs.readFileSync(`licences/${file}.txt`, "utf8").trim(), [name]);
const inside = `
Inside those packages:
@yowasp/clang holds LLVM, Clang and libc++ (Apache-2.0 WITH LLVM-exception) and wasi-libc (Apache-2.0 or MIT).
  Source: https://github.com/YoWASP/clang
pyodide (MPL-2.0, https://mozilla.org/MPL/2.0/) holds CPython (PSF-2.0), and is served unchanged.
  Source: https://github.com/pyodide/pyodide
The engine holds parts of Rust's standard library (MIT or Apache-2.0).`;
const full = [...texts].map(([text, names]) => `\n\n===== ${names.join(", ")} =====\n\n${text}`);
fs.writeFileSync(
  `${PUBLIC}/licences.txt`,
  `\uFEFFThe software that this site serves\n\n${index.join("\n")}\n${inside}${full.join("")}\n`,
);
