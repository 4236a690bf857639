// What the answers so far amount to, while a check still needs more.
import type { VNode } from "preact";
import { Notice } from "../../parts/controls";
import { state } from "../../state";
import type { HandView } from "../../types";
import { t } from "../../words";

export function Outlook({ view }: { view: HandView }): VNode {
  const grades = Object.values(view.grades);
  const games = grades.length;
  const wrong = grades.filter((grade) => grade === "wrong").length;
  const unanswered = grades.filter((grade) => grade === "crash" || grade === "no-answer").length;
  if (wrong > 0) {
    const suspect = view.suspect?.[state.value.lang] ?? t("hand-no-suspect");
    return <Notice tone="info" text={`${t("hand-some-wrong", { wrong, games })} ${suspect}`} />;
  }
  if (unanswered > 0) return <Notice tone="info" text={t("hand-some-unanswered", { unanswered, games })} />;
  return <p class="muted">{t("hand-so-far", { planned: view.planned })}</p>;
}
