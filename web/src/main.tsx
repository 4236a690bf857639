import { effect } from "@preact/signals";
import { render } from "preact";
import { followHistory, openAddress, placeInAddress, writeAddress } from "./address";
import { App } from "./app";
import { loadEngine } from "./engine";
import { state, update } from "./state";
import { t } from "./words";

// The lesson finds its own place, which the browser cannot before the engine is there.
history.scrollRestoration = "manual";
update(placeInAddress());
document.body.replaceChildren();
render(<App />, document.body);

effect(() => {
  const { lang, theme, tab } = state.value;
  Object.assign(Object.assign(document.documentElement, { lang }).dataset, { theme, tab });
  document.title = `${t("page-title")} · ${t(`tab-${tab}`)}`;
});

loadEngine().then(
  () => {
    openAddress();
    update({ engine: "ready" });
    addEventListener("popstate", followHistory);
    effect(() => writeAddress(state.value));
  },
  () => update({ engine: "failed" }),
);
