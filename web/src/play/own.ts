// The visitor chooses the pieces.
import { go, place } from "../address";
import { Board, pieceIcon } from "../board";
import { button, h, redraw } from "../dom";
import { position } from "../engine";
import { moveTable, saveButtons } from "../moves";
import type { Choice } from "../types";
import { lang, words } from "../words";

export function ownPlay(link: HTMLElement): HTMLElement {
  const w = words();
  const [controls, history, status] = [
    h("div", { class: "stack" }),
    h("div", { class: "stack" }),
    h("p", { class: "status", role: "status" }),
  ];
  let choices: Choice[] = [];
  const pieces = (): readonly number[] => place.play ?? [];
  const change = (play: readonly number[]): void => {
    go({ play });
    draw(false);
  };
  const choose = (piece: number): void => {
    const choice = choices[piece - 1];
    if (choice && "refusal" in choice) status.textContent = choice.refusal;
    else if (choice) change([...pieces(), piece]);
  };
  const board = new Board(choose);

  function draw(showsHint: boolean): void {
    const now = position(place.rolls, pieces(), lang());
    const { moves } = now.play;
    const [turn, total] = [moves.length, moves.at(-1)?.total ?? 0];
    choices = now.choices;
    board.show(
      moves,
      choices.map((choice) => ("to" in choice ? choice.to : null)),
    );
    const hinted = choices.findIndex((choice) => "loss" in choice && choice.loss === 0) + 1;
    const outcome = choices.length
      ? w.reachable(total, now.reachable)
      : total === now.best
        ? w.perfect(total)
        : w.finished(total, now.best);
    status.textContent = showsHint
      ? w.hintIs(hinted)
      : [...(moves.at(-1)?.marks ?? []).map((mark) => `${mark}.`), outcome].join(" ");

    const options = choices.map((choice, index) => {
      const text = "to" in choice ? `→ ${choice.to}, +${choice.points}` : choice.refusal;
      const cost = showsHint && "loss" in choice && h("strong", {}, choice.loss ? w.loses(choice.loss) : w.bestChoice);
      const label = h("span", { class: "option" }, pieceIcon(index + 1), h("span", {}, text), cost);
      return button(`piece-${index + 1}`, label, "to" in choice && (() => choose(index + 1)));
    });
    const dice = place.rolls.map((roll, index) =>
      h("span", { class: index === turn ? "die now" : index < turn ? "die used" : "die" }, String(roll)),
    );
    const hadFocus = controls.contains(document.activeElement);
    redraw(
      controls,
      h("div", { class: "dice" }, ...dice),
      h("h2", {}, choices.length ? w.whichPiece(turn + 1, place.rolls[turn] ?? 0) : w.gameOver),
      h("div", { class: "options" }, ...options),
      h(
        "div",
        { class: "row" },
        button("undo", w.undo, turn > 0 && (() => change(pieces().slice(0, -1)))),
        button("hint", w.hint, choices.length > 0 && (() => draw(true))),
        button("restart", w.restart, turn > 0 && (() => change([]))),
      ),
    );
    // After the last move, the piece's button is gone.
    if (hadFocus && !controls.contains(document.activeElement)) controls.querySelector("button")?.focus();
    redraw(
      history,
      turn > 0 && moveTable(moves, turn),
      h("div", { class: "row" }, ...saveButtons(now.play.svg, moves), link),
    );
  }

  draw(false);
  return h(
    "div",
    { class: "split" },
    h("div", { class: "stage" }, board.element, status),
    h("div", { class: "stack" }, controls, history),
  );
}
