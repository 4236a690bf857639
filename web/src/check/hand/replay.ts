// Has the engine replay the saved answers, and puts what it makes of them into the state.
import type { Notice } from "../../notice";
import { type State, state, update } from "../../state";
import type { Outcome } from "../../types";
import { DownloadError, type Remote } from "../run/remote";
import { startEngine } from "../run/session";
import type { EngineApi, SavedAnswers } from "../run/workers/engine";
import { outcomeOf } from "./answer-text";

/** One worker serves every replay, so that a typed answer does not wait for the engine to load. */
let engine: Remote<EngineApi> | null = null;
let isBusy = false;

export const engineFailure = (error: unknown): Notice =>
  error instanceof DownloadError ? { id: "load-failed" } : { id: "engine-failed", args: { error: String(error) } };

export async function replay(): Promise<void> {
  // A worker cannot be interrupted, so one that is busy with older answers is replaced.
  if (isBusy) engine?.stop();
  if (!engine?.isAlive) engine = startEngine();
  const mine = engine;
  isBusy = true;
  update({ handFailure: null });

  const { answers, brought, handWay } = state.peek();
  const outcomes: Record<string, Outcome> = {};
  for (const [game, answer] of Object.entries(answers)) outcomes[game] = outcomeOf(answer);
  const show = (change: Partial<State>): void => {
    if (engine === mine && state.peek().answers === answers) update(change);
  };
  try {
    const view = await mine.call("replay", [{ outcomes, brought }]);
    // Saving makes the browser's other tabs replay too, so a list that has not changed is not saved.
    const hasBroughtMore = view.brought.join() !== brought.join();
    show({ hand: { answers, view, batch: null }, ...(hasBroughtMore && { brought: view.brought }) });
    if (handWay === "paste") {
      const saved: SavedAnswers = { outcomes, brought: view.brought };
      show({ hand: { answers, view, batch: await mine.call("nextBatch", [saved, view.needs_follow_up]) } });
    }
  } catch (error) {
    mine.stop();
    show({ handFailure: engineFailure(error) });
  } finally {
    if (engine === mine) isBusy = false;
  }
}

/** What the engine made of the answers that are saved now, or null while it is still at work. */
export function currentHand(): State["hand"] {
  const { hand, answers } = state.value;
  return hand?.answers === answers ? hand : null;
}
