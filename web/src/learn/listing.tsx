// A source to read and to copy. A line that is too long wraps under its own indent.
import type { VNode } from "preact";
import { CopyButton } from "../parts/controls";
import { t } from "../words";

const KEYWORDS = /\b(def|return|if|for|in|not|and|or|fn|let|mut|match|self)\b/;

export function Listing({ name, source }: { name: string; source: string }): VNode {
  return (
    <div class="stack">
      <div class="row spread">
        <h3>{name}</h3>
        <CopyButton name={`copy-${name}`} label={t("copy")} text={source} />
      </div>
      <pre class="listing" role="region" aria-label={name} lang="en">
        {source.split(/^/m).map((line) => (
          <span style={{ "--hang": `${line.search(/[^ ]/) + 2}ch` }}>
            {line.split(KEYWORDS).map((part, index) => (index % 2 ? <b>{part}</b> : part))}
          </span>
        ))}
      </pre>
    </div>
  );
}
