// The lesson's chapters: their addresses, their list, and the reader's place among them.
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { PlaceLink } from "../parts/place-link";
import { type ChapterId, CHAPTERS, state, update } from "../state";
import { t } from "../words";

/** A chapter is being read once its top is less than this many pixels below the window's top, and so near the header. */
const READING_LINE = 160;

const element = (id: string): HTMLElement | null => document.getElementById(`chapter-${id}`);
const title = (id: ChapterId): string => `${CHAPTERS.indexOf(id) + 1}. ${t(`learn-${id}-title`)}`;
const beingRead = (): ChapterId | null =>
  CHAPTERS.findLast((id) => (element(id)?.getBoundingClientRect().top ?? Infinity) < READING_LINE) ?? null;

/** Scrolls to a chapter, and takes the keyboard and a screen reader there too. */
export function showChapter(id: ChapterId): void {
  element(id)?.scrollIntoView();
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

/** The list of chapters. It also notes in the state which chapter the reader has scrolled to. */
export function Contents(): VNode {
  useEffect(() => {
    const follow = (): void => {
      const { tab, chapter } = state.peek();
      if (tab === "learn" && chapter !== beingRead()) update({ chapter: beingRead() });
    };
    addEventListener("scroll", follow);
    return () => removeEventListener("scroll", follow);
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
