// Solutions read /dev/stdin, often only if process.platform says Linux, as the judge's does.
const fs = require("fs");
const read = fs.readFileSync;
fs.readFileSync = (path, ...rest) => read(path === "/dev/stdin" ? 0 : path, ...rest);
Object.defineProperty(process, "platform", { value: "linux" });
