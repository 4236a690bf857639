// The plays and texts that were replaced, to bring back.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { position } from "../engine";
import { hasGame, read } from "../rolls-text";
import { showGame, state, update } from "../state";
import type { Lang } from "../types";
import { t } from "../words";
import { SHELF_SIZE, type Shelved } from "../work";
import { Button } from "./controls";

function bringBack(entry: Shelved): void {
  const { typedRolls, lang, shelf } = state.peek();
  const others = shelf.filter((other) => other !== entry);
  if (entry.typedRolls !== null) return update({ ...showGame(entry.rolls, entry.typedRolls), shelf: others });

  // A list stays in the box if the play belongs to one of its games.
  const keepsList = hasGame(read(typedRolls ?? "", lang).games, entry.rolls);
  update({ ...showGame(entry.rolls, keepsList ? typedRolls : null), pieces: entry.pieces, mode: "own", shelf: others });
}

function titleOf({ rolls, typedRolls, pieces }: Shelved, lang: Lang): string {
  if (typedRolls === null) {
    const total = position(rolls, pieces, lang).play.moves.at(-1)?.total ?? 0;
    return t("shelf-play", { turn: pieces.length, total });
  }
  const { games } = read(typedRolls, lang);
  return games.length === 0 ? t("shelf-unread") : t("shelf-games", { count: games.length });
}

function Entry({ id, index, entry, close }: { id: string; index: number; entry: Shelved; close: () => void }): VNode {
  const { lang } = state.value;
  const title = useMemo(() => titleOf(entry, lang), [entry, lang]);
  const time =
    entry.shelvedAt && new Date(entry.shelvedAt).toLocaleString(lang, { dateStyle: "medium", timeStyle: "medium" });
  const content =
    entry.typedRolls ?? t("shelf-moves", { rolls: entry.rolls.join(" "), pieces: entry.pieces.join(" ") });
  const action = (): void => {
    bringBack(entry);
    close();
  };
  return (
    <li>
      <p id={id}>
        <b>{title}</b> <span class="muted">{time}</span>
      </p>
      <pre tabIndex={0}>{content}</pre>
      <Button name={`shelf-${index}`} label={t("shelf-bring-back")} action={action} aria-describedby={id} />
    </li>
  );
}

export function Shelf({ id, close }: { id: string; close: () => void }): VNode {
  const { shelf } = state.value;
  const clear = (): void => {
    if (!confirm(t("shelf-clear-question"))) return;
    update({ shelf: [] });
    close();
  };
  return (
    <div class="card stack shelf">
      <div class="row spread">
        <p class="muted">{t("shelf-help", { size: SHELF_SIZE })}</p>
        <Button name="shelf-clear" label={t("shelf-clear")} action={shelf.length > 0 && clear} />
      </div>
      {shelf.length > 0 && (
        <ul>
          {shelf.map((entry, index) => (
            <Entry id={`${id}-${index}`} index={index} entry={entry} close={close} />
          ))}
        </ul>
      )}
    </div>
  );
}
