/**
 * Keeps what the reader had when htmx draws a page again: the focus, the scroll, folds and drafts.
 * It runs in the browser, so it can import nothing.
 */
export function redrawScript(setUpTable: () => void): void {
  const all = <One extends HTMLElement>(selector: string): One[] => [
    ...document.querySelectorAll<One>(selector),
  ];
  const byId = <One extends HTMLElement>(id: string): One => document.getElementById(id) as One;
  const drafts = (): HTMLInputElement[] =>
    all<HTMLInputElement>("input[id]").filter(
      (one) => one.value !== one.defaultValue && one.value !== one.dataset.sent,
    );
  let restore = (): void => {};

  /** Returns what puts the entries of each list back in their order, with any new ones last. */
  function noteOrder(): () => void {
    const places = new Map(all(".task").map(({ id }, index) => [id, index]));
    const placeOf = ({ id }: Element): number => places.get(id) ?? places.size;
    return () => {
      for (const list of all(".rows:has(> .task)"))
        list.append(...[...list.children].sort((a, b) => placeOf(a) - placeOf(b)));
    };
  }

  /** Returns what puts the focus back: on the same control or, if that is gone, on the nearest stop. */
  function noteFocus(): () => void {
    const active = document.activeElement as HTMLInputElement;
    const home = active.closest("[id]");
    if (!home) return () => {};
    const isPast = (stop: Element): boolean =>
      !(active.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING);
    const stops = all(".stop");
    const nearest = [...stops.filter(isPast).reverse(), ...stops].map(({ id }) => id);
    const { tagName, textContent, selectionStart, selectionEnd } = active;
    return () => {
      const controls = byId(home.id)?.querySelectorAll<HTMLElement>(tagName) ?? [];
      const same =
        home === active
          ? byId(home.id)
          : [...controls].find((one) => one.textContent === textContent);
      const now = same ?? [...nearest, "main"].map(byId).find((one) => one?.checkVisibility());
      now?.focus({ preventScroll: true });
      if (now instanceof HTMLInputElement) now.setSelectionRange(selectionStart, selectionEnd);
    };
  }

  /** Returns what scrolls back, so that the focus, or else the first stop in sight, has not moved. */
  function noteScroll(isSide: boolean): () => void {
    const side = (): HTMLElement | undefined =>
      all(".side").find((one) => getComputedStyle(one).overflowY === "auto");
    const top = (one: Element): number => one.getBoundingClientRect().top;
    const [active, { scrollTop = 0 } = {}] = [document.activeElement?.closest("[id]"), side()];
    const anchors = [...(active ? [active] : []), ...all(".stop")]
      .filter(
        (one) =>
          !!side()?.contains(one) === isSide &&
          one.checkVisibility() &&
          top(one) >= 0 &&
          top(one) < innerHeight,
      )
      .map((one) => ({ id: one.id, was: top(one) }));
    return () => {
      if (isSide) side()?.scrollTo(0, scrollTop);
      const anchor = anchors.find(({ id }) => byId(id)?.checkVisibility());
      if (anchor) (isSide ? side() : window)?.scrollBy(0, top(byId(anchor.id)) - anchor.was);
    };
  }

  document.addEventListener("htmx:beforeSwap", () => {
    const typed = drafts();
    const folds = all<HTMLDetailsElement>("details[id]").map(({ id, open }) => ({ id, open }));
    const commentedLine =
      byId("comment")?.hidden === false && byId("comment").previousElementSibling?.id;
    const steps = [noteOrder(), noteFocus(), noteScroll(false), noteScroll(true)];
    restore = () => {
      for (const { id, open } of folds) byId(id)?.toggleAttribute("open", open);
      for (const { id, value } of typed) if (byId(id)) byId<HTMLInputElement>(id).value = value;
      if (commentedLine)
        byId(commentedLine)?.after(Object.assign(byId("comment"), { hidden: false }));
      setUpTable();
      for (const step of steps) step();
    };
  });
  document.addEventListener("htmx:afterSwap", () => restore());
  addEventListener("beforeunload", (event) => {
    if (
      drafts().some(
        (one) => one.id !== "by" && one.form?.method === "post" && one.checkVisibility(),
      )
    )
      event.preventDefault();
  });
  setUpTable();
}
