// The Play tab: the best play or the visitor's own, a wrong score's suspects, and the rules.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { addressOf } from "../address";
import { bestPlay, suspects } from "../engine";
import { Answer } from "../parts/answer";
import { CopyButton, Notice, Segments } from "../parts/controls";
import { GameBar } from "../parts/game-bar";
import { Report } from "../parts/report";
import { Stepper } from "../parts/stepper";
import { hasGame, read } from "../rolls-text";
import { state, update, wholeNumber } from "../state";
import { t } from "../words";
import { OwnPlay } from "./own";

function WrongScore(): VNode {
  const { rolls, typedRolls, lang, typedScore, askedScore } = state.value;
  const asked =
    askedScore?.rolls.join("") === rolls.join("") && askedScore.typedRolls === typedRolls ? askedScore : null;
  const answer = useMemo(() => {
    if (!asked) return null;
    const score = wholeNumber(asked.text);
    const isInBox = typedRolls === null || hasGame(read(typedRolls, lang).games, rolls);
    if (!isInBox) return <Notice tone="bad" text={t("game-not-in-box", { rolls: rolls.join(" ") })} />;
    if (score === null) return <Notice tone="bad" text={t("not-a-score")} />;
    // With a key of its own, each answer opens on its own turn.
    return <Report key={asked} shown={suspects(rolls, BigInt(score), lang)} />;
  }, [asked, lang]);
  const ask = (event: Event): void => {
    event.preventDefault();
    update({ askedScore: { rolls, typedRolls, text: typedScore } });
  };
  return (
    <section class="card stack">
      <h2>{t("wrong-score-title")}</h2>
      <form class="row" onSubmit={ask}>
        <label for="got">{t("my-program-says")}</label>
        <input
          id="got"
          inputMode="numeric"
          size={6}
          autocomplete="off"
          value={typedScore}
          onInput={(event) => update({ typedScore: event.currentTarget.value })}
        />
        <button class="primary">{t("why")}</button>
      </form>
      <div id="suspects">
        <Answer about={asked}>{answer}</Answer>
      </div>
    </section>
  );
}

export function PlayTab(): VNode {
  const now = state.value;
  const best = useMemo(() => bestPlay(now.rolls, now.lang), [now.rolls, now.lang]);
  const link = (
    <CopyButton
      name="copy-link"
      label={t("copy-link")}
      text={new URL(addressOf({ ...now, tab: "play", chapter: null }), location.href).href}
    />
  );
  return (
    <>
      <GameBar id="rolls" />
      <section class="card stack">
        <div class="row spread">
          <Segments
            name={t("whose-play")}
            labels={{ best: t("best-play"), own: t("own-play") }}
            current={now.mode}
            choose={(mode) => update({ mode, linkFault: null })}
          />
          <p class="score">
            {t("best-score")} <strong id="best-score">{best.moves.at(-1)?.total}</strong>
          </p>
        </div>
        {now.mode === "own" ? (
          <OwnPlay>{link}</OwnPlay>
        ) : (
          <Stepper
            key={now.rolls.join("")}
            play={best}
            kind="best"
            turn={now.turn}
            go={(turn) => update({ turn, linkFault: null })}
          >
            {link}
          </Stepper>
        )}
      </section>
      <WrongScore />
      <section class="card">
        <h2>{t("rules-title")}</h2>
        <ol>
          {t("rules")
            .split("\n")
            .map((rule) => (
              <li>{rule}</li>
            ))}
        </ol>
        <p class="muted">{t("twin-cells")}</p>
      </section>
    </>
  );
}
