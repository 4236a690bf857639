// The `yut` command, to compare the page with. It is built as `.ci/run` builds it for the workspace's
// tests, so that they share one optimised build.
import { execFileSync } from "node:child_process";
import path from "node:path";

execFileSync("cargo", ["test", "-q", "--locked", "--profile", "ci", "--no-run", "--workspace", "--test", "cli"], {
  cwd: "..",
  stdio: "inherit",
});
export const YUT = path.resolve(process.env.CARGO_TARGET_DIR ?? "../target", "ci/yut");
