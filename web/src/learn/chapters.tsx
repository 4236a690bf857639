// The lesson's chapters: their addresses, their list, and the reader's place among them.
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { addressOf } from "../address";
import { type ChapterId, CHAPTERS, state, update } from "../state";
import { t } from "../words";

/** A chapter is being read once its top is within so many pixels of the window's. */
const READING_LINE = 160;

const element = (id: string): HTMLElement | null => document.getElementById(`chapter-${id}`);
const title = (id: ChapterId): string => `${CHAPTERS.indexOf(id) + 1}. ${t(`learn-${id}-title`)}`;
const beingRead = (): ChapterId | null =>
  CHAPTERS.findLast((id) => (element(id)?.getBoundingClientRect().top ?? Infinity) < READING_LINE) ?? null;

export function Chapter({ id, children }: { id: ChapterId; children: ComponentChildren }): VNode {
  return (
    <section class="card stack lesson" id={`chapter-${id}`}>
      <h2>{title(id)}</h2>
      {children}
    </section>
  );
}

/** It also keeps the state's chapter and the one on the screen the same, whichever changes. */
export function Contents(): VNode {
  const now = state.value;
  useEffect(() => {
    if (now.chapter && now.chapter !== beingRead()) element(now.chapter)?.scrollIntoView();
  }, [now.chapter]);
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
        <a href={addressOf({ ...now, chapter }, "learn")} data-key={`chapter-${chapter}`}>
          {title(chapter)}
        </a>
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
