// A check's own work, which can take seconds, away from the page's thread.
import loadEngine, { open, other_language, Session } from "../../../../generated/check/engine";
import type { Language, Opened, Reply, StepView } from "../../../types";
import type { Subject } from "../session";
import { serve } from "./serve";

await loadEngine().catch(() => {
  throw new Error("download");
});
let session: Session;

const api = {
  begin(subject: Subject): StepView {
    session = new Session(JSON.stringify(subject));
    return JSON.parse(session.step("null"));
  },
  step: (reply: Reply): StepView => JSON.parse(session.step(JSON.stringify(reply))),
  open: (name: string, bytes: Uint8Array): Opened => JSON.parse(open(name, bytes)),
  otherLanguage: (language: Language, source: string): Language | null =>
    JSON.parse(other_language(JSON.stringify({ language, source }))),
};

export type EngineApi = typeof api;
serve(api);
