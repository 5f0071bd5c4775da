declare const htmx: { ajax(verb: string, path: string, swap: object): Promise<void> };

/**
 * Sends the desk's forms one after another, and then draws the page again as the reader had it.
 * It runs in the browser, so it can import nothing.
 */
export function savingScript(setUpTable: () => void): void {
  const all = <One extends HTMLElement>(selector: string): One[] => [
    ...document.querySelectorAll<One>(selector),
  ];
  const byId = <One extends HTMLElement>(id: string): One => document.getElementById(id) as One;
  const say = (id: "status" | "alert", text: string): void => void (byId(id).textContent = text);
  const drafts = (): HTMLInputElement[] =>
    all<HTMLInputElement>("input[id]").filter(
      (one) => one.value !== one.defaultValue && one.value !== one.dataset.sent,
    );
  let queue = Promise.resolve();
  let unsaved = 0;
  let isLeaving = false;
  let restore = (): void => {};

  /** Returns what the desk said, if it saved. */
  async function send(body: URLSearchParams): Promise<string | undefined> {
    let problem = "the desk is not running. Start it again, and repeat this.";
    try {
      const response = await fetch(location.href, {
        method: "POST",
        headers: { Accept: "text/plain" },
        body,
      });
      problem = await response.text();
      if (response.ok) return problem;
    } catch {
      // The problem is as above.
    }
    const comment = body.get("comment");
    const words = `Not saved: ${problem}${comment ? ` You wrote: ${comment}` : ""}`;
    say("alert", `${byId("alert").textContent} ${words}`.trim());
    return undefined;
  }

  document.addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (form.method !== "post") return;
    event.preventDefault();
    const body = new URLSearchParams(new FormData(form, event.submitter) as never);
    body.set("by", byId<HTMLInputElement>("by").value);
    const line = form.id === "comment" ? form.previousElementSibling : document.activeElement;
    if (form.matches(".on-line") && line instanceof HTMLElement && line.matches(".line"))
      for (const name of ["file", "line"]) body.set(name, line.dataset[name] ?? "");

    // The reader goes on at once, and does not wait for the answer.
    const inputs = [...form.querySelectorAll("input")];
    for (const input of inputs) input.dataset.sent = input.value;
    const next = form.id === "comment" ? (line as HTMLElement) : byId(form.dataset.then ?? "");
    (next ?? form.closest<HTMLElement>(".stop"))?.focus({ preventScroll: true });
    if (next instanceof HTMLInputElement) next.select();
    if (form.id === "comment") Object.assign(form, { hidden: true }).reset();
    if (unsaved++ === 0) say("alert", "");
    say("status", "Saving…");

    queue = queue.then(async () => {
      const said = await send(body);
      if (said === undefined) for (const input of inputs) delete input.dataset.sent;
      if (--unsaved > 0) return;
      const swap = { target: "main", select: "main", swap: "outerHTML" };
      if (!isLeaving)
        await htmx.ajax("get", location.pathname + location.search, swap).catch(() => {});
      if (unsaved === 0) say("status", byId("alert").textContent ? "" : (said ?? ""));
    });
  });

  // A link waits for the saves before it. Keys are ignored meanwhile, as they are meant for the next page.
  document.addEventListener("click", async (event) => {
    const link = (event.target as Element).closest("a");
    if (!link || link.target || unsaved === 0) return;
    event.preventDefault();
    isLeaving = true;
    say("status", "Saving, and then going on…");
    await queue;
    isLeaving = false;
    if (!byId("alert").textContent) location.assign(link.href);
  });
  addEventListener("keydown", (event) => isLeaving && event.stopPropagation(), { capture: true });
  addEventListener("beforeunload", (event) => {
    const isTyping = drafts().some(
      (one) => one.id !== "by" && one.form?.method === "post" && one.checkVisibility(),
    );
    if (unsaved > 0 || isTyping) event.preventDefault();
  });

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

  document.addEventListener("htmx:beforeSwap", (event) => {
    const { detail } = event as CustomEvent;
    if (unsaved > 0) detail.shouldSwap = false;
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
  setUpTable();
}
