// A check in which the visitor runs each game and types its answer. Saved answers are replayed.
import { digits, type State, state, update } from "../state";
import type { Reply } from "../types";
import { t } from "../words";
import { drive } from "./run/session";

export const CRASH = "crash";

let current: { told: Map<string, string>; resume?: (answer: string | null) => void } | null = null;

function replyOf(answer: string | null): Reply {
  if (answer === null) return { kind: "stop" };
  const ending =
    answer === CRASH
      ? ({ kind: "crashed", status: t("by-your-word"), cause: null } as const)
      : ({ kind: "exited" } as const);
  return { kind: "ran", outcome: { ending, stdout: answer, stderr: "", seconds: 0, fault: null } };
}

/** Begins again from the saved answers. */
export async function replay(): Promise<void> {
  current?.resume?.(null);
  const mine: NonNullable<typeof current> = { told: new Map() };
  current = mine;
  const show = (change: Partial<State["hand"]>): void =>
    void (current === mine && update({ hand: { told: [...mine.told.keys()], asked: null, ...change } }));
  show({});
  let isPaused = false;
  // Saved answers that the check has not asked for, as after a change of suite, come first from then on.
  const bringsUnused = (): boolean => {
    const { answers, brought } = state.peek();
    const unused = Object.keys(answers).filter((game) => !mine.told.has(game) && !brought.includes(game));
    if (current !== mine || !unused.length) return false;
    update({ brought: [...brought, ...unused] });
    void replay();
    return true;
  };
  try {
    const view = await drive({ answered: state.peek().brought.map(digits) }, async (request, status) => {
      if (current !== mine || request.kind !== "run") return replyOf(null);
      const game = request.job.input.replaceAll(/\s/g, "");
      let answer = state.peek().answers[game] ?? null;
      if (answer === null && !bringsUnused()) {
        show({ asked: game, status });
        answer = await new Promise<string | null>((resolve) => (mine.resume = resolve));
        isPaused = answer === null;
      }
      if (answer !== null) mine.told.set(game, answer);
      show({ status });
      return replyOf(answer);
    });
    if (isPaused || !bringsUnused()) show({ view, isPaused });
  } catch {
    show({ hasFailed: true });
  }
}

/** Replays, unless the check is under way with the answers that are saved. */
export function keepUp(): void {
  const { answers } = state.peek();
  const isStale = !current || [...current.told].some(([game, answer]) => answers[game] !== answer);
  if (isStale) void replay();
}

export function giveAnswer(game: string, text: string): void {
  const { answers, hand } = state.peek();
  if (game === hand.asked) {
    current?.told.set(game, text);
    current?.resume?.(text);
  }
  update({ answers: { ...answers, [game]: text } });
}

export const seeFindings = (): void => current?.resume?.(null);

export function forgetAnswers(): void {
  update({ answers: {}, brought: [] });
  void replay();
}
