// A check's own work, which can take seconds, away from the page's thread.
import {
  compile_error,
  error_line,
  Session,
  visual_studio_headers,
  visual_studio_name,
} from "../../../generated/engine";
import { bytes, loadEngine } from "../../engine";
import type { CheckReport, Lang, Outcome, Rolls, Shown } from "../../types";
import { serve } from "./serve";

export type InBoth<T> = Record<Lang, T>;
const inBoth = (json: (lang: Lang) => string): InBoth<Shown<CheckReport>> => ({
  en: JSON.parse(json("en")),
  ko: JSON.parse(json("ko")),
});

await loadEngine();
let session: Session;

const api = {
  /** Returns how many games a pass needs. */
  begin(source: string, comment: string): number {
    session?.free();
    session = new Session(source, comment);
    return session.planned();
  },
  nextGames: (): Rolls[] => JSON.parse(session.next_games()),
  record: (rolls: Rolls, outcome: Outcome, lang: Lang): { failure: string | undefined; hasGivenUp: boolean } => ({
    failure: session.record(bytes(rolls), JSON.stringify(outcome), lang),
    hasGivenUp: session.has_given_up(),
  }),
  gameToTrace: (): Rolls => [...(session.game_to_trace() ?? [])],
  addTraces: (stderr: string, compiler: string, file: string): void => session.add_traces(stderr, compiler, file),
  needsVisualStudio: (name: string): void => session.needs_visual_studio(name),
  report: (): InBoth<Shown<CheckReport>> => inBoth((lang) => session.report(lang)),
  compileError: (said: string, file: string): InBoth<Shown<CheckReport>> =>
    inBoth((lang) => compile_error(said, file, lang)),
  errorLine: error_line,
  visualStudioName: visual_studio_name,
  visualStudioHeaders: visual_studio_headers,
};

export type EngineApi = typeof api;
serve(api);
