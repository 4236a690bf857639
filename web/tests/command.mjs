// The `yut` command, to compare the page with. It is built as for the workspace's own tests, so that they share it.
import { execFileSync } from "node:child_process";
import path from "node:path";

execFileSync("cargo", ["test", "-q", "--locked", "--no-run", "--workspace", "--test", "cli"], {
  cwd: "..",
  stdio: "inherit",
});
export const YUT = path.resolve(process.env.CARGO_TARGET_DIR ?? "../target", "debug/yut");
