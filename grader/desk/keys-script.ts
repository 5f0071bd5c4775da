/** The desk's keys. It runs in the browser, so it can import nothing. */
export function keysScript(): void {
  const all = (selector: string): HTMLElement[] => [
    ...document.querySelectorAll<HTMLElement>(selector),
  ];
  const byId = <One extends HTMLElement>(id: string): One => document.getElementById(id) as One;
  const stopOf = (element: EventTarget | null): HTMLElement | null =>
    (element as Element | null)?.closest<HTMLElement>(".stop") ?? null;
  let lastStop = "";

  function goTo(stop: HTMLElement | null | undefined, block: ScrollLogicalPosition): void {
    for (let fold = stop?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
      if (stop?.parentElement !== fold || !stop.matches("summary")) fold.open = true;
    stop?.focus({ preventScroll: true });
    stop?.scrollIntoView({ block });
  }

  function openComment(line: HTMLElement): void {
    const form = byId<HTMLFormElement>("comment");
    line.after(form);
    form.hidden = false;
    lastStop = line.id;
    byId("comment-text").focus({ preventScroll: true });
    form.scrollIntoView({ block: "nearest" });
  }

  function step(by: number): void {
    const stops = all(".stop").filter((stop) => stop.checkVisibility());
    const at = stops.indexOf(stopOf(document.activeElement) ?? byId(lastStop));
    goTo(
      at < 0 ? (stops.find((stop) => stop.matches(".line")) ?? stops[0]) : stops[at + by],
      "nearest",
    );
  }

  /** Leaves a field for the last stop, and a line for its file. */
  function leave(element: HTMLElement): void {
    const comment = element.closest<HTMLElement>("#comment");
    if (comment) comment.hidden = true;
    const next = element.matches(".line")
      ? element.closest<HTMLElement>(".file")
      : (comment || element.matches("input")) && byId(lastStop);
    element.blur();
    if (next) next.focus({ preventScroll: true });
  }

  /** A remark stands for the line above it. */
  function lineOf(stop: Element | null): HTMLElement | null {
    if (stop?.matches(".remark, #comment")) return lineOf(stop.previousElementSibling);
    return stop?.matches(".line") ? (stop as HTMLElement) : null;
  }

  document.addEventListener("focusin", ({ target }) => (lastStop = stopOf(target)?.id ?? lastStop));
  document.addEventListener("click", ({ target }) => {
    const line = (target as Element).closest<HTMLElement>(".line.stop");
    if (line && !getSelection()?.toString()) openComment(line);
  });
  document.addEventListener("input", ({ target }) => {
    const { form } = target as HTMLInputElement;
    if (form?.id === "filter") form.requestSubmit();
  });
  document.addEventListener("keydown", (event) => {
    const [{ key }, target] = [event, event.target as HTMLElement];
    if (key === "Escape") leave(target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, select")) return;
    if (key === "Enter" && target.matches("a, button, summary")) return;
    const stop = stopOf(target);
    const line = lineOf(stop);
    // A key of an entry works only while that entry has the focus.
    const selector = `[data-key="${CSS.escape(key)}"]`;
    const control =
      stop?.querySelector<HTMLElement>(selector) ?? all(selector).find((one) => !stopOf(one));
    if (key === "j" || key === "k") step(key === "j" ? 1 : -1);
    else if (key === "t") goTo(all(".task.stop[data-open]")[0], "nearest");
    else if ((key === "c" || key === "Enter") && line) openComment(line);
    else if (control instanceof HTMLInputElement) control.select();
    else if (control && !event.repeat) control.click();
    else return;
    event.preventDefault();
  });

  const goToHash = (): void => goTo(location.hash ? byId(location.hash.slice(1)) : null, "nearest");
  addEventListener("hashchange", goToHash);
  goTo(all("[data-start]")[0], "center");
  goToHash();
}
