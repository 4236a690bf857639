// What the answers so far amount to, while a check still needs more.
import type { VNode } from "preact";
import { Notice } from "../../parts/controls";
import { state } from "../../state";
import type { Grade, HandView } from "../../types";
import { t } from "../../words";

function Summary({ view }: { view: HandView }): VNode {
  const grades = Object.values(view.grades);
  const count = (...wanted: Grade[]): number => grades.filter((grade) => wanted.includes(grade)).length;
  const games = grades.length;
  const { wrong } = view;
  const unanswered = count("crash", "stopped", "no-answer");
  const misprinted = count("wrong-output");
  if (wrong > 0) {
    const suspect = view.suspect?.[state.value.lang] ?? t("hand-no-suspect");
    return <Notice tone="info" text={`${t("hand-some-wrong", { wrong, games })} ${suspect}`} />;
  }
  if (unanswered > 0) return <Notice tone="info" text={t("hand-some-unanswered", { unanswered, games })} />;
  if (misprinted > 0) return <Notice tone="info" text={t("hand-some-misprinted", { misprinted, games })} />;
  return <p class="muted">{t("hand-so-far", { planned: view.planned.length })}</p>;
}

export function Outlook({ view }: { view: HandView }): VNode {
  return (
    <div id="outlook" data-has-suspect={view.suspect !== null}>
      <Summary view={view} />
    </div>
  );
}
