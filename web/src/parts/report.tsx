// One of the engine's reports.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Block, PlayView, Shown } from "../types";
import { t } from "../words";
import { CopyButton, Inline, Table } from "./controls";
import { Stepper } from "./stepper";

/** It opens on the first turn that is marked. */
function ShownPlay({ play }: { play: PlayView }): VNode {
  const marked = play.moves.find((move) => move.marks.length);
  const [turn, go] = useState(marked?.turn ?? play.moves.length);
  return <Stepper play={play} kind={marked ? "evidence" : "best"} turn={turn} go={go} />;
}

/** It is the same in both languages, so that a change of language keeps the turn that is shown. */
const playKey = (play: PlayView): string => play.moves.map((move) => move.roll + move.to + move.marks.length).join();

function Part({ block }: { block: Block }): VNode | null {
  switch (block.kind) {
    case "paragraph":
      return (
        <p class={block.lead && `lead ${block.tone}`}>
          {block.lead && (
            <strong>
              <Inline text={block.lead} />
            </strong>
          )}
          <Inline text={block.text} />
        </p>
      );
    case "fields":
      return (
        <dl>
          {block.fields.map(([label, text]) => (
            <>
              <dt>{label}</dt>
              <dd>
                <Inline text={text} />
              </dd>
            </>
          ))}
        </dl>
      );
    case "list":
      return (
        <ul>
          {block.items.map((item) => (
            <li>
              <Inline text={item} />
            </li>
          ))}
        </ul>
      );
    case "quote":
      return <pre tabIndex={0}>{block.lines.join("\n")}</pre>;
    case "table":
      return (
        <Table head={block.columns.map((column) => column.name)}>
          {block.rows.map((row) => (
            <tr>
              {row.cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </Table>
      );
    case "play":
      return <ShownPlay key={playKey(block.view)} play={block.view} />;
    case "gap":
      return null;
  }
}

interface ReportProps {
  shown: Shown;
  /** The page's own remarks, which a copy of the report must not lose. */
  caveats?: string[];
  /** It goes before the first play and that play's heading. */
  beforePlays?: VNode;
}

export function Report({ shown, caveats = [], beforePlays }: ReportProps): VNode {
  const firstPlay = shown.doc.findIndex((block) => block.kind === "play");
  return (
    <div class="report">
      {shown.doc.map((block, index) => (
        <>
          {index === firstPlay - 1 && beforePlays}
          <Part block={block} />
        </>
      ))}
      <div class="row">
        <CopyButton name="copy-report" label={t("copy-report")} text={[shown.markdown, ...caveats].join("\n")} />
      </div>
    </div>
  );
}
