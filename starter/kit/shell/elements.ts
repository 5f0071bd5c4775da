type Attributes = Record<string, string | number>;

/** A string becomes a text node, so text from student code is never read as markup. */
export type Child = Node | string;

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** Creates an HTML element. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

/** Creates an SVG element. */
export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Creates a button that calls `onPress`. */
export function button(label: string, onPress: () => void, className = ""): HTMLButtonElement {
  const element = html("button", { type: "button", class: className }, label);
  element.addEventListener("click", onPress);
  return element;
}

/** Creates a titled box for the side of the page. */
export function card(title: string, ...children: Child[]): HTMLElement {
  return html("section", { class: "card" }, html("h2", {}, title), ...children);
}

/** Creates a list with one item for each text. */
export function bullets(...texts: string[]): HTMLElement {
  return html("ul", {}, ...texts.map((text) => html("li", {}, text)));
}
