// The frame: header, tabs and footer. Each tab keeps its own state, so a redraw loses nothing.
import { addressOf, place, readAddress, TABS } from "./address";
import { button, h, notice, redraw } from "./dom";
import { loadEngine } from "./engine";
import { gameBar } from "./game-bar";
import { learnTab } from "./learn";
import { playTab } from "./play";
import { load, save } from "./storage";
import { lang, switchLang, words } from "./words";

let theme = load<string>("theme", "");
const isDark = (): boolean => (theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);

const loadFailure = (): HTMLElement[] => [
  notice("bad", words().loadFailed),
  button("reload", words().retry, () => location.reload()),
];

function content(): HTMLElement {
  const view = h("div");
  const main = h("main", {}, place.fault && notice("bad", place.fault()));
  if (place.tab === "check") {
    // The editor is a good part of the page's weight, so it waits until it is wanted.
    import("./check").then(
      ({ checkTab }) => redraw(view, checkTab()),
      () => redraw(view, ...loadFailure()),
    );
  } else {
    const drawView = (): void => redraw(view, place.tab === "play" ? playTab() : learnTab());
    drawView();
    main.append(gameBar(drawView));
  }
  main.append(view);
  return main;
}

function draw(): void {
  const w = words();
  Object.assign(document.documentElement, { lang: lang() }).dataset["theme"] = theme;
  document.title = `${w.title} · ${w.tabs[place.tab]}`;
  const tabs = TABS.map((tab) => {
    const link = h(
      "a",
      { href: addressOf(tab), "data-key": `tab-${tab}`, "aria-current": tab === place.tab && "page" },
      w.tabs[tab],
    );
    // The game may have changed since the link was drawn.
    for (const event of ["pointerdown", "focus", "click"])
      link.addEventListener(event, () => (link.href = addressOf(tab)));
    return link;
  });
  const switchTheme = (): void => {
    theme = isDark() ? "light" : "dark";
    save("theme", theme);
    draw();
  };
  redraw(
    document.body,
    h(
      "header",
      {},
      h("div", { class: "name" }, h("h1", {}, w.title), h("p", {}, w.subtitle)),
      h("nav", { "aria-label": w.sections }, ...tabs),
      h(
        "div",
        { class: "row settings" },
        button(
          "lang",
          w.otherLanguage,
          () => {
            switchLang();
            draw();
          },
          { lang: lang() === "en" ? "ko" : "en" },
        ),
        button("theme", isDark() ? w.light : w.dark, switchTheme),
      ),
    ),
    content(),
    h("footer", {}, w.footer, " ", h("a", { href: "licences.txt" }, w.licences)),
  );
}

function follow(): void {
  readAddress();
  draw();
}

loadEngine().then(
  () => {
    addEventListener("hashchange", follow);
    follow();
  },
  () => redraw(document.body, h("main", {}, ...loadFailure())),
);
