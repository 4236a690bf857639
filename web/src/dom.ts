// Elements from data. Text only ever becomes text nodes.

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined | ((event: Event) => void)>;

function filled<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (name.startsWith("aria-") ? value !== undefined : value !== false && value !== undefined)
      element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

const present = (children: Child[]): (Node | string)[] =>
  children.filter((child): child is Node | string => Boolean(child));

export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  return filled(document.createElement(tag), attributes, children);
}

export function svg<K extends keyof SVGElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[K] {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** It is never `disabled`, which would drop the keyboard's focus. */
export function button(
  key: string,
  label: Child,
  action: (() => void) | false,
  attributes: Attributes = {},
): HTMLButtonElement {
  return h(
    "button",
    { type: "button", "data-key": key, "aria-disabled": !action, click: () => action && action(), ...attributes },
    label,
  );
}

/** Replaces the children, and gives the focus back to the element with the same `data-key`. */
export function redraw(parent: Element, ...children: Child[]): void {
  const key = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  parent.replaceChildren(...present(children));
  if (key) parent.querySelector<HTMLElement>(`[data-key="${key}"]`)?.focus();
}

/** Text in which backticks mark code. */
export function inline(text: string): Child[] {
  return text.split("`").map((stretch, index) => (index % 2 ? h("code", {}, stretch) : stretch));
}

export function notice(tone: "bad" | "info", text: string): HTMLElement {
  return h("p", { class: `notice ${tone}`, role: tone === "bad" ? "alert" : "status" }, ...inline(text));
}

/** Buttons of which one is on. */
export function segments<T extends string>(
  name: string,
  labels: Record<T, string>,
  current: T,
  choose: (value: T) => void,
): HTMLElement {
  const options = (Object.keys(labels) as T[]).map((value) =>
    button(`choose-${value}`, labels[value], () => choose(value), { "aria-pressed": value === current }),
  );
  return h("div", { class: "segments", role: "group", "aria-label": name }, ...options);
}

/** The text is selected instead where there is no clipboard, as on a host without HTTPS. */
export function copyButton(key: string, label: string, done: string, text: () => string): HTMLElement {
  const element = button(
    key,
    label,
    async () => {
      try {
        await navigator.clipboard.writeText(text());
        element.textContent = done;
        setTimeout(() => (element.textContent = label), 2000);
      } catch {
        const field = h("textarea", { readonly: true, "aria-label": label }, text());
        element.replaceWith(field);
        field.select();
      }
    },
    { "aria-live": "polite" },
  );
  return element;
}
