// The frame: header, tabs and footer.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { position } from "./engine";
import { LearnTab } from "./learn";
import { showChapter } from "./learn/chapters";
import { Announcer, AnswerNotice } from "./parts/answer";
import { Button, Notice } from "./parts/controls";
import { PlaceLink } from "./parts/place-link";
import { PlayTab } from "./play";
import { state, TABS, update } from "./state";
import { t } from "./words";

function LoadFailure(): VNode {
  return (
    <div class="row">
      <Notice tone="bad" text={t("load-failed")} />
      <Button name="reload" label={t("retry")} action={() => location.reload()} />
    </div>
  );
}

const Loading = (): VNode => (
  <p class="loading" role="status">
    {t("loading")}
  </p>
);

/** The editor is a good part of the page's weight, so it waits until it is wanted. */
function LazyCheckTab(): VNode {
  const [loaded, setLoaded] = useState<{ CheckTab: () => VNode }>({ CheckTab: Loading });
  useEffect(() => void import("./check").then(setLoaded, () => setLoaded({ CheckTab: LoadFailure })), []);
  return <loaded.CheckTab />;
}

function Content(): VNode {
  const { engine, tab, linkFault, rolls, lang } = state.value;
  if (engine !== "ready") return engine === "loading" ? <Loading /> : <LoadFailure />;
  const Tab = { play: PlayTab, learn: LearnTab, check: LazyCheckTab }[tab];
  const why = linkFault?.pieces ? position(rolls, linkFault.pieces, lang).foul : null;
  return (
    <>
      {linkFault && (
        <AnswerNotice about={linkFault} tone="bad" text={t(linkFault.id, { ...linkFault.args, why: why ?? "" })} />
      )}
      <Tab />
    </>
  );
}

export function App(): VNode {
  const now = state.value;
  const isDark = now.theme ? now.theme === "dark" : now.systemIsDark;
  useLayoutEffect(() => {
    const { tab, chapter } = now.arrival;
    if (tab === "learn" && chapter) showChapter(chapter);
    else scrollTo(0, 0);
  }, [now.arrival, now.engine]);
  const otherLang = now.lang === "en" ? "ko" : "en";
  return (
    <>
      <header>
        <div class="name">
          <h1>{t("page-title")}</h1>
          <p>{t("page-subtitle")}</p>
        </div>
        <nav aria-label={t("sections")}>
          {TABS.map((tab) => (
            <PlaceLink name={`tab-${tab}`} place={{ tab, chapter: now.chapter }} isCurrent={tab === now.tab}>
              {t(`tab-${tab}`)}
            </PlaceLink>
          ))}
        </nav>
        <div class="row settings">
          <Button name="lang" lang={otherLang} label={t("other-language")} action={() => update({ lang: otherLang })} />
          <Button
            name="theme"
            label={t(isDark ? "theme-light" : "theme-dark")}
            action={() => update({ theme: isDark ? "light" : "dark" })}
          />
        </div>
      </header>
      <main>
        <Content />
      </main>
      <footer>
        {t("footer")} <a href="licences.txt">{t("licences")}</a>
        <Announcer />
      </footer>
    </>
  );
}
