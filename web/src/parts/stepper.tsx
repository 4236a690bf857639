// A finished play on the board, to step through.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { MoveView, PlayView } from "../types";
import { cellDescription, t } from "../words";
import { Board } from "./board";
import { Button } from "./controls";
import { Moves, SaveButtons } from "./moves";

const AUTO_STEP_MS = 1000;

interface StepsProps {
  step: number;
  last: number;
  go: (step: number) => void;
}

export function Steps({ step, last, go }: StepsProps): VNode {
  // The step that autoplay has reached. When anything else moves to another step, autoplay pauses.
  const [playedTo, setPlayedTo] = useState<number | null>(null);
  const isPlaying = playedTo === step && step < last;
  const playTo = (to: number): void => {
    setPlayedTo(to);
    go(to);
  };
  useLayoutEffect(() => {
    if (!isPlaying) return setPlayedTo(null);
    const timer = setTimeout(() => playTo(step + 1), AUTO_STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, step]);
  const jump = (to: number): (() => void) | false => to >= 0 && to <= last && to !== step && ((): void => go(to));
  const toggle = (): void => {
    if (isPlaying) setPlayedTo(null);
    else playTo(step < last ? step + 1 : 0);
  };
  const onKey = ({ key }: KeyboardEvent): void => {
    const move = jump(step + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0));
    if (move) move();
  };
  return (
    <div class="row steps" onKeyDown={onKey}>
      <Button name="first" label="|◀" action={jump(0)} aria-label={t("step-first")} />
      <Button name="back" label={`◀ ${t("step-back")}`} action={jump(step - 1)} />
      <Button name="auto" label={t(isPlaying ? "step-pause" : "step-play")} action={toggle} class="primary" />
      <Button name="next" label={`${t("step-next")} ▶`} action={jump(step + 1)} />
      <Button name="last" label="▶|" action={jump(last)} aria-label={t("step-last")} />
    </div>
  );
}

function caption(move: MoveView | undefined): string {
  if (!move) return t("before-first-turn");
  const { turn, piece, roll, total } = move;
  return t(move.from === move.to ? "turn-skipped" : "turn-played", {
    turn,
    piece,
    roll,
    total,
    to: cellDescription(move.to),
  });
}

interface StepperProps {
  play: PlayView;
  kind: string;
  turn: number;
  go: (turn: number) => void;
  /** Further buttons. */
  children?: ComponentChildren;
}

export function Stepper({ play, kind, turn, go, children }: StepperProps): VNode {
  return (
    <div class="split stepper">
      <div class="stage">
        <Board moves={play.moves.slice(0, turn)} />
        <Steps step={turn} last={play.moves.length} go={go} />
        <p class="status" role="status">
          {caption(play.moves[turn - 1])}
        </p>
      </div>
      <div class="stack">
        <Moves moves={play.moves} current={turn} choose={go} />
        <div class="row">
          <SaveButtons play={play} kind={kind} />
          {children}
        </div>
      </div>
    </div>
  );
}
