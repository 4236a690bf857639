// The visitor chooses the pieces.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { position } from "../engine";
import { Answer } from "../parts/answer";
import { Board, PieceIcon } from "../parts/board";
import { Button, Dice } from "../parts/controls";
import { Moves, SaveButtons } from "../parts/moves";
import { state, update } from "../state";
import type { Choice, Position } from "../types";
import { cellName, t } from "../words";

function outlook({ play, choices, best, reachable }: Position): string {
  const last = play.moves.at(-1);
  const total = last?.total ?? 0;
  const id = choices.length ? "own-reachable" : total === best ? "own-perfect" : "own-finished";
  const marks = (last?.marks ?? []).map((mark) => `${mark}.`);
  return [...marks, t(id, { total, best, reachable })].join(" ");
}

/** While a hint is shown, `bestTotal` is the highest final score that any of the choices can reach. */
function Option({ piece, choice, bestTotal }: { piece: number; choice: Choice; bestTotal: number | null }): VNode {
  return (
    <span class="option">
      <PieceIcon piece={piece} />
      {choice.kind === "refused" && (
        <span>{t(choice.by ? "choice-blocked" : "choice-finished", { by: choice.by ?? 0 })}</span>
      )}
      {choice.kind === "legal" && <span>{`→ ${cellName(choice.to)}, +${choice.points}`}</span>}
      {choice.kind === "legal" && bestTotal !== null && (
        <strong>
          {choice.reachable === bestTotal && "★ "}
          {t("choice-reaches", { total: choice.reachable })}
        </strong>
      )}
    </span>
  );
}

/** It takes the place of the four buttons. After the last move it takes their focus too, which would be lost. */
function FinalScore({ total, takesFocus }: { total: number; takesFocus: boolean }): VNode {
  const box = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) box.current?.focus({ preventScroll: true });
  }, []);
  return (
    <p class="score final-score" tabIndex={-1} ref={box}>
      {t("own-score")} <strong>{total}</strong>
    </p>
  );
}

/** `children` are further buttons. */
export function OwnPlay({ children }: { children: ComponentChildren }): VNode {
  const { rolls, pieces, lang } = state.value;
  const now = useMemo(() => position(rolls, pieces, lang), [rolls, pieces, lang]);
  // A hint, or the refusal of a piece, lasts as long as the position that it is about.
  const [asked, ask] = useState<{ pieces: typeof pieces; piece?: number } | null>(null);
  const remark = asked?.pieces === pieces ? asked : null;
  const refused = remark?.piece ? now.choices[remark.piece - 1] : undefined;
  const showsHint = remark !== null && !refused;
  const hinted = 1 + now.choices.findIndex((choice) => choice.kind === "legal" && choice.reachable === now.reachable);
  const remarkText = refused?.kind === "refused" ? refused.why : t("hint-is", { piece: hinted, total: now.reachable });

  const hasMoved = useRef(false);
  const choose = (piece: number): void => {
    hasMoved.current = true;
    const kind = now.choices[piece - 1]?.kind;
    if (kind === "legal") update({ pieces: [...pieces, piece], linkFault: null }, "step");
    else if (kind) ask({ pieces, piece });
  };
  const undo = (): void => update({ pieces: pieces.slice(0, -1), linkFault: null }, "step");
  const restart = (): void => update({ pieces: [], linkFault: null });
  const turn = pieces.length;
  const isOver = now.choices.length === 0;
  return (
    <div class="split">
      <div class="stage">
        <Board
          moves={now.play.moves}
          landings={now.choices.map((choice) => (choice.kind === "legal" ? choice.to : null))}
          choose={choose}
        />
      </div>
      <div class="stack own">
        {/* Whatever changes its size comes after the buttons, so that they stay under the pointer. */}
        <div class="options">
          {now.choices.map((choice, index) => (
            <Button
              name={`piece-${index + 1}`}
              label={<Option piece={index + 1} choice={choice} bestTotal={showsHint ? now.reachable : null} />}
              action={() => choose(index + 1)}
              class={choice.kind}
            />
          ))}
          {isOver && <FinalScore total={now.play.moves.at(-1)?.total ?? 0} takesFocus={hasMoved.current} />}
        </div>
        <div class="row">
          <Button name="undo" label={t("undo")} action={turn > 0 && undo} />
          <Button name="hint" label={t("hint")} action={!isOver && (() => ask({ pieces }))} />
          <Button name="restart" label={t("restart")} action={turn > 0 && restart} />
        </div>
        <div class="stack question">
          <Dice rolls={rolls} turn={turn} />
          <h2>{isOver ? t("game-over") : t("which-piece", { turn: turn + 1, roll: rolls[turn] ?? 0 })}</h2>
        </div>
        <Answer about={remark}>
          <p class="status" role={remark ? undefined : "status"}>
            {remark ? remarkText : outlook(now)}
          </p>
        </Answer>
        {turn > 0 && <Moves moves={now.play.moves} current={turn} />}
        <div class="row">
          <SaveButtons play={now.play} kind="own" />
          {children}
        </div>
      </div>
    </div>
  );
}
