// Many solutions read /dev/stdin only if process.platform says Linux, as it does on the judge.
Object.defineProperty(process, "platform", { value: "linux" });
