// What the page says in answer to the visitor: it is brought into view, and read out.
import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Notice } from "./controls";

const LONGEST_ANNOUNCEMENT = 400;
const announcement = signal({ text: "", count: 0 });
const shown = new WeakSet<object>();

/** `about` is what is being answered. Each is brought into view once, so a return to a tab moves nothing. */
export function Answer({ about, children }: { about: object | null | undefined; children: ComponentChildren }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!about || !box.current || shown.has(about)) return;
    shown.add(about);
    box.current.scrollIntoView({ block: "nearest" });
    // An alert announces itself.
    if (box.current.querySelector("[role=alert]")) return;
    const text = box.current.innerText.slice(0, LONGEST_ANNOUNCEMENT);
    announcement.value = { text, count: announcement.peek().count + 1 };
  }, [about]);
  return (
    <div class="stack answer" ref={box}>
      {children}
    </div>
  );
}

/** A screen reader attends only to a region that was there before its text. */
export function Announcer(): VNode {
  const { text, count } = announcement.value;
  return (
    <div class="unseen" id="announcer" role="status">
      <span key={count}>{text}</span>
    </div>
  );
}

/** An answer that is one notice. */
export function AnswerNotice({ about, tone, text }: { about: object; tone: "bad" | "info"; text: string }): VNode {
  return (
    <Answer about={about}>
      <Notice tone={tone} text={text} />
    </Answer>
  );
}
