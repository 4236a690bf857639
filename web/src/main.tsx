import { effect } from "@preact/signals";
import { render } from "preact";
import { readAddress, writeAddress } from "./address";
import { App } from "./app";
import { loadEngine } from "./engine";
import { state, update } from "./state";
import { t } from "./words";

readAddress();
addEventListener("hashchange", readAddress);
document.body.replaceChildren();
render(<App />, document.body);

effect(() => {
  const { lang, theme, tab } = state.value;
  Object.assign(document.documentElement, { lang }).dataset["theme"] = theme;
  document.title = `${t("page-title")} · ${t(`tab-${tab}`)}`;
});

loadEngine().then(
  () => {
    update({ engine: "ready" });
    readAddress();
    effect(() => writeAddress(state.value));
  },
  () => update({ engine: "failed" }),
);
