// The page's words, from the same Fluent files as the command's.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import englishCheck from "../../crates/engine/i18n/en/page-check.ftl?raw";
import englishPage from "../../crates/engine/i18n/en/page.ftl?raw";
import englishPlay from "../../crates/engine/i18n/en/play.ftl?raw";
import koreanCheck from "../../crates/engine/i18n/ko/page-check.ftl?raw";
import koreanPage from "../../crates/engine/i18n/ko/page.ftl?raw";
import koreanPlay from "../../crates/engine/i18n/ko/play.ftl?raw";
import { cells, positionOf } from "./engine";
import { state } from "./state";
import type { Lang } from "./types";

function bundle(lang: Lang, ...files: string[]): FluentBundle {
  const words = new FluentBundle(lang, { useIsolating: false });
  for (const file of files) words.addResource(new FluentResource(file));
  return words;
}

const BUNDLES = {
  en: bundle("en", englishPlay, englishPage, englishCheck),
  ko: bundle("ko", koreanPlay, koreanPage, koreanCheck),
};

export function t(id: string, args?: Record<string, string | number>): string {
  const words = BUNDLES[state.value.lang];
  const pattern = words.getMessage(id)?.value;
  if (!pattern) throw new Error(`no words for ${id}`);
  return words.formatPattern(pattern, args);
}

/** Words the cell `name` with one of two messages: its short name for a table, or its description for a sentence. */
function wordCell(name: string, form: "short" | "described"): string {
  const cell = cells()[positionOf(name)];
  if (!cell) return name;
  const { side, points } = cell;
  return t(form === "short" ? `cell-${side}` : "cell-described", { side, points });
}

/** As in "outer-40". */
export const cellName = (name: string): string => wordCell(name, "short");
/** As in "the 40 on the outer ring". */
export const cellDescription = (name: string): string => wordCell(name, "described");

/** How the lesson names a cell: by its position, with a `#` that tells it from the cell's points. */
export const positionName = (name: string): string => `#${positionOf(name)}`;
