// Buttons, notices and text. What a user or a program wrote only ever becomes text nodes.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../words";

interface ButtonProps {
  name: string;
  label: ComponentChildren;
  action: ((event: MouseEvent) => void) | false;
  class?: string;
  lang?: string;
  "aria-label"?: string;
  "aria-pressed"?: boolean;
  "aria-expanded"?: boolean;
  "aria-describedby"?: string;
  "aria-live"?: "polite";
}

/** It is never `disabled`, which would drop the keyboard's focus. */
export function Button({ name, label, action, ...rest }: ButtonProps): VNode {
  return (
    <button type="button" data-key={name} aria-disabled={!action} onClick={action || undefined} {...rest}>
      {label}
    </button>
  );
}

/** Text in which backticks mark code. */
export function Inline({ text }: { text: string }): VNode {
  return <>{text.split("`").map((stretch, index) => (index % 2 ? <code>{stretch}</code> : stretch))}</>;
}

export function Notice({ tone, text }: { tone: "bad" | "info"; text: string }): VNode {
  return (
    <p class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Inline text={text} />
    </p>
  );
}

interface SegmentsProps<T extends string> {
  name: string;
  labels: Record<T, string>;
  current: string;
  choose: (value: T) => void;
}

/** Buttons of which one is on. */
export function Segments<T extends string>({ name, labels, current, choose }: SegmentsProps<T>): VNode {
  return (
    <div class="segments" role="group" aria-label={name}>
      {(Object.keys(labels) as T[]).map((value) => (
        <Button
          name={`choose-${value}`}
          label={labels[value]}
          action={() => choose(value)}
          aria-pressed={value === current}
        />
      ))}
    </div>
  );
}

/** The text is shown instead where there is no clipboard, as on a host without HTTPS. */
export function CopyButton({ name, label, text }: { name: string; label: string; text: string }): VNode {
  const [outcome, setOutcome] = useState<"none" | "copied" | "refused">("none");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
      setTimeout(() => setOutcome("none"), 2000);
    } catch {
      setOutcome("refused");
    }
  };
  if (outcome === "refused")
    return <textarea readOnly aria-label={label} value={text} onFocus={(event) => event.currentTarget.select()} />;
  return <Button name={name} label={outcome === "copied" ? t("copied") : label} action={copy} aria-live="polite" />;
}

export function Table({
  head,
  class: name,
  children,
}: {
  head: string[];
  class?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <table class={name}>
      <thead>
        <tr>
          {head.map((text) => (
            <th scope="col">{text}</th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

/** The rolls in a row. Those before `turn` are used. */
export function Dice({ rolls, turn }: { rolls: readonly number[]; turn: number }): VNode {
  return (
    <div class="dice">
      {rolls.map((roll, index) => (
        <span class={index === turn ? "die now" : index < turn ? "die used" : "die"}>{roll}</span>
      ))}
    </div>
  );
}
