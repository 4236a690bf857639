// A check's own work, which can take seconds, away from the page's thread.
import loadEngine, {
  next_batch,
  open,
  other_language,
  pasted_games,
  replay,
  Session,
} from "../../../../generated/check/engine";
import type { Batch, HandView, Language, Opened, Outcome, PastedGame, Reply, StepView } from "../../../types";
import type { Code } from "../../state";
import { serve } from "./serve";

await loadEngine().catch(() => {
  throw new Error("download");
});
let session: Session;

/** What a program did on the games that the visitor ran, by each game's digits. */
export interface SavedAnswers {
  outcomes: Record<string, Outcome>;
  brought: string[];
}

const api = {
  begin(code: Code): StepView {
    session = new Session(JSON.stringify(code));
    return JSON.parse(session.step("null"));
  },
  step: (reply: Reply): StepView => JSON.parse(session.step(JSON.stringify(reply))),
  replay: (saved: SavedAnswers): HandView => JSON.parse(replay(JSON.stringify(saved))),
  nextBatch: (saved: SavedAnswers, isFollowUp: boolean): Batch =>
    JSON.parse(next_batch(JSON.stringify(saved), isFollowUp)),
  pastedGames: (text: string): PastedGame[] => JSON.parse(pasted_games(text)),
  open: (name: string, bytes: Uint8Array): Opened => JSON.parse(open(name, bytes)),
  otherLanguage: (language: Language, source: string): Language | null =>
    JSON.parse(other_language(JSON.stringify({ language, source }))),
};

export type EngineApi = typeof api;
serve(api);
