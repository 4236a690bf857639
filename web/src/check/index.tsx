// The Check tab.
import type { VNode } from "preact";
import { Segments } from "../parts/controls";
import { state, update } from "../state";
import { t } from "../words";
import { ByCode } from "./by-code";
import { ByHand } from "./hand";

export function CheckTab(): VNode {
  const way = state.value.way === "hand" ? "hand" : "code";
  return (
    <>
      <p class="intro">{t("check-intro")}</p>
      <Segments
        name={t("check-way")}
        labels={{ code: t("by-code"), hand: t("by-hand") }}
        current={way}
        choose={(chosen) => update({ way: chosen })}
      />
      {way === "hand" ? <ByHand /> : <ByCode />}
    </>
  );
}
