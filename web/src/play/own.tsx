// The visitor chooses the pieces.
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { position } from "../engine";
import { Answer } from "../parts/answer";
import { Board, PieceIcon, PIECES } from "../parts/board";
import { Button, Dice } from "../parts/controls";
import { Moves, SaveButtons } from "../parts/moves";
import { state, update } from "../state";
import type { Choice, Position } from "../types";
import { cellName, t } from "../words";
import { Shelf } from "./shelf";

function outlook({ play, choices, best, reachable }: Position): string {
  const last = play.moves.at(-1);
  const total = last?.total ?? 0;
  const id = choices.length ? "own-reachable" : total === best ? "own-perfect" : "own-finished";
  return [...(last?.marks ?? []).map((mark) => `${mark}.`), t(id, { total, best, reachable })].join(" ");
}

function Option({
  piece,
  choice,
  showsCost,
}: {
  piece: number;
  choice: Choice | undefined;
  showsCost: boolean;
}): VNode {
  return (
    <span class="option">
      <PieceIcon piece={piece} />
      {choice?.kind === "refused" && (
        <span>{t(choice.by ? "choice-blocked" : "choice-finished", { by: choice.by ?? 0 })}</span>
      )}
      {choice?.kind === "legal" && <span>{`→ ${cellName(choice.to)}, +${choice.points}`}</span>}
      {choice?.kind === "legal" && showsCost && (
        <strong>{t(choice.loss ? "choice-loses" : "choice-best", { points: choice.loss })}</strong>
      )}
    </span>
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
  const hinted = 1 + now.choices.findIndex((choice) => choice.kind === "legal" && choice.loss === 0);

  const choose = (piece: number): void => {
    const kind = now.choices[piece - 1]?.kind;
    if (kind === "legal") update({ pieces: [...pieces, piece], linkFault: null });
    else if (kind) ask({ pieces, piece });
  };
  const keep = (moves: number) => (): void => update({ pieces: pieces.slice(0, moves), linkFault: null });
  const turn = pieces.length;
  return (
    <div class="split">
      <div class="stage">
        <Board
          moves={now.play.moves}
          landings={now.choices.map((it) => (it.kind === "legal" ? it.to : null))}
          choose={choose}
        />
      </div>
      <div class="stack own">
        {/* Whatever changes its size comes after the buttons, so that they stay under the pointer. */}
        <div class="options">
          {PIECES.map((piece) => (
            <Button
              name={`piece-${piece}`}
              label={<Option piece={piece} choice={now.choices[piece - 1]} showsCost={showsHint} />}
              action={now.choices.length > 0 && (() => choose(piece))}
              class={now.choices[piece - 1]?.kind}
            />
          ))}
        </div>
        <div class="row">
          <Button name="undo" label={t("undo")} action={turn > 0 && keep(turn - 1)} />
          <Button name="hint" label={t("hint")} action={now.choices.length > 0 && (() => ask({ pieces }))} />
          <Button name="restart" label={t("restart")} action={turn > 0 && keep(0)} />
        </div>
        <div class="stack question">
          <Dice rolls={rolls} turn={turn} />
          <h2>{now.choices.length ? t("which-piece", { turn: turn + 1, roll: rolls[turn] ?? 0 }) : t("game-over")}</h2>
        </div>
        <Answer about={remark}>
          <p class="status" role={remark ? undefined : "status"}>
            {refused?.kind === "refused" ? refused.why : showsHint ? t("hint-is", { piece: hinted }) : outlook(now)}
          </p>
        </Answer>
        <Shelf />
        {turn > 0 && <Moves moves={now.play.moves} current={turn} />}
        <div class="row">
          <SaveButtons play={now.play} kind="own" />
          {children}
        </div>
      </div>
    </div>
  );
}
