import { html, type Markup } from "../../reports/html";

type Fields = Record<string, string | number | undefined>;

/**
 * A form that `savingScript` sends to the desk.
 * @param attributes - `data-then` has the id of what gets the focus afterwards
 */
export function form(action: string, fields: Fields, body: Markup, attributes?: Markup): Markup {
  const hidden = Object.entries({ action, ...fields }).map(
    ([name, value]) =>
      value !== undefined && html`<input type="hidden" name="${name}" value="${value}" />`,
  );
  return html`<form method="post" autocomplete="off" ${attributes}>${hidden}${body}</form>`;
}

export function pointsInput(
  id: string,
  name: "score" | "points",
  label: string,
  value?: number,
  attributes?: Markup,
): Markup {
  return html`<input
    class="number"
    id="${id}"
    name="${name}"
    inputmode="decimal"
    aria-label="${label}"
    value="${value}"
    ${attributes}
  />`;
}

export function reasonInput(id: string, label: string, value = ""): Markup {
  return html`<input
    class="reason"
    id="${id}"
    name="comment"
    list="earlier"
    aria-label="${label}"
    placeholder="${label}"
    value="${value}"
  />`;
}

/** An address of the desk, which keeps the filter of the page that links to it. */
export function address(
  path: string,
  query: URLSearchParams,
  more: Record<string, string> = {},
): string {
  const kept = [...query].filter(
    ([name, value]) => value !== "" && (name === "grader" || name === "section"),
  );
  const search = String(new URLSearchParams([...Object.entries(more), ...kept]));
  return search ? `${path}?${search}` : path;
}

export function isInFilter(
  query: URLSearchParams,
  one: { grader?: string; section?: string } | undefined,
): boolean {
  return (["grader", "section"] as const).every(
    (name) => !query.get(name) || query.get(name) === one?.[name],
  );
}
