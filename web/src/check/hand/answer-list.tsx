// Every saved answer, in a field in which it can be corrected.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Table } from "../../parts/controls";
import { state } from "../../state";
import type { Grade } from "../../types";
import { t } from "../../words";
import { bringBackAnswers, giveAnswer, startAgain } from "./actions";
import { readAnswer, spaced } from "./answer-text";

/** The grade that the engine gave to this very answer. There is none until the engine has seen a correction. */
function gradeOf(game: string): Grade | undefined {
  const { hand, answers } = state.value;
  return hand?.answers[game] === answers[game] ? hand?.view.grades[game] : undefined;
}

function AnswerRow({ game, answer }: { game: string; answer: string }): VNode {
  // What is in the field while it is not an answer, such as "13x". The saved answer still counts then.
  const [invalid, setInvalid] = useState<{ inPlaceOf: string } | null>(null);
  const isInvalid = invalid?.inPlaceOf === answer;
  const onChange = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    const corrected = readAnswer(field.value);
    setInvalid(corrected === null ? { inPlaceOf: answer } : null);
    if (corrected !== null) giveAnswer(game, corrected);
  };
  const grade = gradeOf(game);
  return (
    <tr>
      <td class="mono">{spaced(game)}</td>
      <td>
        <input
          key={answer}
          size={6}
          defaultValue={answer}
          title={answer}
          data-key={`told-${game}`}
          aria-label={t("hand-answer-to", { rolls: spaced(game) })}
          aria-invalid={isInvalid}
          onChange={onChange}
        />
      </td>
      {isInvalid ? (
        <td class="bad">
          <span role="alert">{t("hand-is-invalid", { answer })}</span>
        </td>
      ) : (
        <td class={grade && (grade === "right" ? "good" : "bad")} data-grade={grade}>
          {grade ? t(`hand-is-${grade}`) : "…"}
        </td>
      )}
    </tr>
  );
}

export function AnswerList(): VNode | null {
  const { hand, answers, setAside, handWay } = state.value;
  // The game that the check took last comes first, since a typed answer is most often corrected at once.
  const played = hand?.view.played.toReversed() ?? [];
  const games = [...new Set([...played, ...Object.keys(answers)])].filter((game) => game in answers);
  if (games.length === 0 && setAside.length === 0) return null;
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{t("hand-answers")}</h2>
        <div class="row">
          {setAside.length > 0 && (
            <Button name="earlier-answers" label={t("hand-bring-back")} action={bringBackAnswers} />
          )}
          <Button name="clear" label={t("hand-start-again")} action={games.length > 0 && startAgain} />
        </div>
      </div>
      {games.length > 0 && (
        <details id="answer-list" open={handWay !== "paste"}>
          <summary>{t("hand-may-correct", { games: games.length })}</summary>
          <Table head={[t("rolls"), t("column-printed"), t("column-result")]}>
            {games.map((game) => (
              <AnswerRow key={game} game={game} answer={answers[game] ?? ""} />
            ))}
          </Table>
        </details>
      )}
    </section>
  );
}
