// A link to a tab or a chapter.
import type { ComponentChildren, VNode } from "preact";
import { addressOf, goTo } from "../address";
import { type Place, state } from "../state";

interface PlaceLinkProps {
  name: string;
  place: Place;
  isCurrent?: boolean;
  children: ComponentChildren;
}

export function PlaceLink({ name, place, isCurrent = false, children }: PlaceLinkProps): VNode {
  const now = state.value;
  // Until the engine is there, the address has not been read, and no link may replace it.
  const isReady = now.engine === "ready";
  const onClick = (event: MouseEvent): void => {
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!isReady || opensElsewhere) return;
    event.preventDefault();
    if (!isCurrent) goTo(place);
  };
  return (
    <a
      href={isReady ? addressOf({ ...now, ...place }) : undefined}
      data-key={name}
      aria-current={isCurrent && "page"}
      onClick={onClick}
    >
      {children}
    </a>
  );
}
