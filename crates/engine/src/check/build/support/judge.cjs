// Solutions read /dev/stdin, often only if process.platform says Linux, as the judge's does. The
// judge runs them in /, so ./dev/stdin is that file too.
const fs = require("fs");
const isStdin = (path) => typeof path === "string" && require("path").posix.resolve("/", path) === "/dev/stdin";
const { readFileSync, createReadStream, openSync } = fs;
fs.readFileSync = (path, ...rest) => readFileSync(isStdin(path) ? 0 : path, ...rest);
fs.createReadStream = (path, ...rest) => (isStdin(path) ? process.stdin : createReadStream(path, ...rest));
fs.openSync = (path, ...rest) => (isStdin(path) ? 0 : openSync(path, ...rest));
Object.defineProperty(process, "platform", { value: "linux" });
