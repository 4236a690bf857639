// The lesson's chapters: their addresses, their list, and the reader's place among them.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { PlaceLink } from "../parts/place-link";
import { type ChapterId, CHAPTERS, state, update } from "../state";
import { t } from "../words";

/** A chapter is being read once its top is less than this many pixels below the window's top, and so near the header. */
const READING_LINE = 160;

const element = (id: string): HTMLElement | null => document.getElementById(`chapter-${id}`);
const title = (id: ChapterId): string => `${CHAPTERS.indexOf(id) + 1}. ${t(`learn-${id}-title`)}`;
const topOf = (id: ChapterId): number => element(id)?.getBoundingClientRect().top ?? Infinity;
const beingRead = (): ChapterId | null => CHAPTERS.findLast((id) => topOf(id) < READING_LINE) ?? null;

/** Where the reader left the lesson for another tab: the chapter, and how far its top was below the window's top. */
let bookmark: { chapter: ChapterId; top: number } | null = null;

/** Scrolls to a chapter, or to the bookmark if it is in that chapter. The keyboard and a screen reader go there too. */
export function showChapter(id: ChapterId): void {
  if (bookmark?.chapter === id) scrollBy(0, topOf(id) - bookmark.top);
  else element(id)?.scrollIntoView();
  element(id)?.querySelector("h2")?.focus({ preventScroll: true });
}

export function Chapter({ id, children }: { id: ChapterId; children: ComponentChildren }): VNode {
  return (
    <section class="card stack lesson" id={`chapter-${id}`}>
      <h2 tabIndex={-1}>{title(id)}</h2>
      {children}
    </section>
  );
}

/** The list of chapters. It also notes which chapter the reader has scrolled to, and leaves the bookmark. */
export function Contents(): VNode {
  useLayoutEffect(() => {
    let place: typeof bookmark = null;
    const follow = (): void => {
      if (state.peek().tab !== "learn") return;
      // The reader is back in the lesson, so a link to a chapter leads to its top again.
      bookmark = null;
      const chapter = beingRead();
      place = chapter && { chapter, top: topOf(chapter) };
      if (chapter !== state.peek().chapter) update({ chapter });
    };
    addEventListener("scroll", follow);
    return () => {
      removeEventListener("scroll", follow);
      bookmark = place;
    };
  }, []);
  return (
    <nav class="card contents" aria-label={t("learn-contents")}>
      {CHAPTERS.map((chapter) => (
        <PlaceLink name={`chapter-${chapter}`} place={{ tab: "learn", chapter }}>
          {title(chapter)}
        </PlaceLink>
      ))}
    </nav>
  );
}

/** Where the stepper `name` stands, and how to move it. That too survives a reload. */
export function stepOf(
  name: string,
  last: number,
  usual = 0,
): { step: number; last: number; go: (to: number) => void } {
  const go = (to: number): void => update({ steps: { ...state.peek().steps, [name]: to } });
  return { step: Math.min(last, state.value.steps[name] ?? usual), last, go };
}
