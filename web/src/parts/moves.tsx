// A play as a list of turns, and its picture as a file.
import type { VNode } from "preact";
import type { MoveView, PlayView } from "../types";
import { cellName, t } from "../words";
import { PieceIcon } from "./board";
import { Button, Inline, Table } from "./controls";

interface MovesProps {
  moves: readonly MoveView[];
  current?: number;
  /** Makes each turn a button that goes to it. */
  choose?: (turn: number) => void;
  nameOf?: (cell: string) => string;
}

export function Moves({ moves, current = Infinity, choose, nameOf = cellName }: MovesProps): VNode {
  const head = [t("column-turn"), t("column-roll"), t("column-move"), t("column-points"), t("column-total")];
  return (
    <Table class="moves" head={head}>
      {moves.map(({ turn, ...move }) => (
        <>
          <tr class={turn === current ? "current" : turn > current ? "ahead" : ""}>
            <th scope="row">
              {choose ? (
                <Button
                  name={`turn-${turn}`}
                  label={turn}
                  action={() => choose(turn)}
                  aria-label={t("to-turn", { turn })}
                />
              ) : (
                turn
              )}
            </th>
            <td>
              <span class="die">{move.roll}</span>
            </td>
            <td class="move">
              <PieceIcon piece={move.piece} />
              {move.from === move.to ? (
                <span>{t("stays", { cell: nameOf(move.to) })}</span>
              ) : (
                <span>
                  <span class="cell-name">{nameOf(move.from)} →</span> <span class="cell-name">{nameOf(move.to)}</span>
                </span>
              )}
            </td>
            <td class="number">{move.points < 0 ? move.points : `+${move.points}`}</td>
            <td class="number">{move.total}</td>
          </tr>
          {move.marks.map((mark) => (
            <tr class="mark">
              <td />
              <td colSpan={4}>
                <Inline text={mark} />
              </td>
            </tr>
          ))}
        </>
      ))}
    </Table>
  );
}

export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function asPng(picture: Blob): Promise<Blob | null> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(picture) });
  await image.decode();
  const size = { width: 2 * image.naturalWidth, height: 2 * image.naturalHeight };
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** The file's name has the game, the `kind` of play, its pieces and its score. */
export function SaveButtons({ play, kind }: { play: PlayView; kind: string }): VNode {
  const [rolls, pieces] = [play.rolls.join(""), play.moves.map((move) => move.piece).join("")];
  const name = ["yut", rolls, kind, pieces, `${play.moves.at(-1)?.total ?? 0}`].filter(Boolean).join("-");
  const blob = (): Blob => new Blob([play.svg], { type: "image/svg+xml" });
  return (
    <>
      <Button name="save-svg" label={t("save-svg")} action={() => download(blob(), `${name}.svg`)} />
      <Button
        name="save-png"
        label={t("save-png")}
        action={() => asPng(blob()).then((png) => png && download(png, `${name}.png`))}
      />
    </>
  );
}
