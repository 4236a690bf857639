// What a program prints, within the limits that `yut check` has.
import type { Outcome } from "../../../types";
import { reply } from "./serve";

const OUTPUT_LIMIT = 1 << 20;
const STDERR_KEPT = 1 << 18;

export class Streams {
  private readonly text = { stdout: "", stderr: "" };
  private readonly decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  private readonly started = performance.now();
  private printed = 0;

  write(stream: "stdout" | "stderr", bytes: Uint8Array): number {
    if (this.printed > OUTPUT_LIMIT) return bytes.length;
    this.text[stream] += this.decoders[stream].decode(bytes, { stream: true });
    if (this.text.stderr.length > 2 * STDERR_KEPT) this.text.stderr = this.text.stderr.slice(-STDERR_KEPT);
    this.printed += stream === "stdout" ? bytes.length : 0;
    // The program may never return, so the page is told now, and ends this worker.
    if (this.printed > OUTPUT_LIMIT) reply({ result: { ...this.outcome({ kind: "output-limit" }), stdout: "" } });
    return bytes.length;
  }

  outcome(ending: Outcome["ending"]): Outcome {
    const [stdout, stderr] = [this.text.stdout.toWellFormed(), this.text.stderr.toWellFormed()];
    return { ending, stdout, stderr, seconds: (performance.now() - this.started) / 1000, fault: null };
  }

  exit(status: number): Outcome {
    return status === 0 ? this.outcome({ kind: "exited" }) : this.crash(`exit status: ${status}`);
  }

  crash(status: string): Outcome {
    return this.outcome({ kind: "crashed", status, cause: null });
  }
}
