/**
 * The desk's keys, and the state to restore after htmx swaps the page. It runs in the browser, so it can
 * import nothing.
 */
export function deskScript(setUpTable: () => void): void {
  const all = <One extends HTMLElement>(selector: string): One[] => [
    ...document.querySelectorAll<One>(selector),
  ];
  const byId = <One extends HTMLElement>(id: string): One => document.getElementById(id) as One;
  const field = (form: HTMLFormElement, name: string): HTMLInputElement =>
    form.elements.namedItem(name) as HTMLInputElement;
  const stopOf = (element: Element | null): HTMLElement | null =>
    element?.closest<HTMLElement>(".stop") ?? null;
  let lastStop = "";
  let restore = (): void => {};

  function openComment(line: HTMLElement): void {
    const form = byId<HTMLFormElement>("comment");
    for (const name of ["file", "line"]) field(form, name).value = line.dataset[name] ?? "";
    line.after(form);
    form.hidden = false;
    lastStop = line.id;
    field(form, "comment").focus();
  }

  function step(by: number): void {
    const stops = all(".stop").filter((stop) => stop.checkVisibility());
    const at = stops.indexOf(stopOf(document.activeElement) ?? byId(lastStop));
    const next = stops[at < 0 ? 0 : at + by];
    next?.focus({ preventScroll: true });
    next?.scrollIntoView({ block: "center" });
  }

  document.addEventListener(
    "focusin",
    ({ target }) => (lastStop = stopOf(target as Element)?.id ?? lastStop),
  );
  document.addEventListener("click", ({ target }) => {
    const line = (target as Element).closest<HTMLElement>(".line.stop");
    if (line && !getSelection()?.toString()) openComment(line);
  });
  document.addEventListener("input", ({ target }) => {
    const input = target as HTMLInputElement;
    if (input.form?.id === "filter") input.form.requestSubmit();
    // Picking an earlier comment fills in its points too.
    const earlier = [...(input.list?.options ?? [])].find(({ value }) => value === input.value);
    if (earlier && input.form?.id === "comment")
      field(input.form, "points").value = earlier.dataset.points ?? "";
  });
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const stop = stopOf(target as Element);
    if (key === "Escape") {
      if ((target as HTMLInputElement).form?.id === "comment") byId("comment").hidden = true;
      (target as HTMLElement).blur();
      byId(lastStop)?.focus();
    }
    if (
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      (target as Element).matches("input, select")
    )
      return;
    const selector = `[data-key="${CSS.escape(key)}"]`;
    const control =
      stop?.querySelector<HTMLElement>(selector) ?? all(selector).find((one) => !stopOf(one));
    if (key === "j" || key === "k") step(key === "j" ? 1 : -1);
    else if ((key === "c" || key === "Enter") && stop?.matches(".line")) openComment(stop);
    else if (control instanceof HTMLInputElement) control.select();
    else if (control) control.click();
    else return;
    event.preventDefault();
  });

  const typed = (): HTMLInputElement[] =>
    all<HTMLInputElement>("input[id]").filter((one) => one.value !== one.defaultValue);
  addEventListener("beforeunload", (event) => {
    if (typed().some((one) => one.form?.method === "post" && one.checkVisibility()))
      event.preventDefault();
  });

  const say = (text: string): void => void (byId("alert").textContent = text);
  document.addEventListener("htmx:sendError", () =>
    say("Not saved: the desk is not running. Start it again, and repeat this."),
  );
  document.addEventListener("htmx:responseError", (event) =>
    say(`Not saved: ${(event as CustomEvent).detail.xhr.responseText}`),
  );
  document.addEventListener("htmx:beforeSwap", (event) => {
    const { shouldSwap, requestConfig } = (event as CustomEvent).detail;
    if (!shouldSwap) return;
    const form: HTMLFormElement = requestConfig.elt;
    const drafts = typed().filter((one) => one.form !== form);
    const folds = all<HTMLDetailsElement>("details[id]")
      .filter((one) => one !== form.closest(".closes"))
      .map(({ id, open }) => ({ id, open }));
    const commenting =
      byId("comment")?.hidden === false &&
      form.id !== "comment" &&
      byId("comment").previousElementSibling?.id;
    const stops = all(".stop");
    const at = stops.indexOf(stopOf(form) as HTMLElement);
    const focus = form.dataset.then ?? (at >= 0 ? (stops[at + 1] ?? stops[at]).id : lastStop);
    const scrolls = all(".side").map(({ scrollTop }) => scrollTop);
    restore = () => {
      for (const { id, open } of folds) byId(id)?.toggleAttribute("open", open);
      for (const { id, value } of drafts) if (byId(id)) byId<HTMLInputElement>(id).value = value;
      all(".side").forEach((side, index) => (side.scrollTop = scrolls[index]));
      if (commenting && byId(commenting)) openComment(byId(commenting));
      else byId(focus)?.focus();
    };
  });
  document.addEventListener("htmx:afterSwap", () => {
    say("");
    restore();
    setUpTable();
    byId("status").textContent = all("main")[0].dataset.said ?? "";
  });
  setUpTable();
}
