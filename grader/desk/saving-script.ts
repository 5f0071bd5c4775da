declare const htmx: { ajax(verb: string, path: string, swap: object): Promise<void> };

/**
 * Sends the desk's forms one after another, and then has the page drawn again. The reader never waits:
 * what is not sent yet goes along to the next page. It runs in the browser, so it can import nothing.
 */
export function savingScript(): void {
  const byId = <One extends HTMLElement>(id: string): One => document.getElementById(id) as One;
  const say = (id: "status" | "alert", text: string): void => void (byId(id).textContent = text);
  const outbox: { body: string; page: string; onFailure?(): void }[] = JSON.parse(
    sessionStorage.outbox ?? "[]",
  );
  /** Why a form was not saved. It stays in sight until that form is sent again, or it is dismissed. */
  const failures = new Map<string, string>(JSON.parse(sessionStorage.failures ?? "[]"));
  let isFollowingLink = false;

  function store(): void {
    sessionStorage.setItem("outbox", JSON.stringify(outbox));
    sessionStorage.setItem("failures", JSON.stringify([...failures]));
    say("alert", [...failures.values()].join(" "));
  }

  function dismiss(): void {
    failures.clear();
    store();
  }

  const formOf = (fields: URLSearchParams): string =>
    [
      "action",
      "student",
      "check",
      "deduction",
      "file",
      "line",
      "comment",
      "settles",
      "signature",
      "wording",
    ]
      .map((name) => fields.get(name))
      .join();

  async function answerTo(body: string): Promise<{ ok: boolean; text: string }> {
    try {
      const response = await fetch("/", {
        method: "POST",
        headers: { Accept: "text/plain" },
        body,
      });
      return { ok: response.ok, text: await response.text() };
    } catch {
      return {
        ok: false,
        text: "the desk is not running, or its answer was lost. Look whether the mark is there before you repeat it.",
      };
    }
  }

  async function sendAll(): Promise<void> {
    say("status", "Saving…");
    let said = "";
    while (outbox.length > 0) {
      const [{ body, page, onFailure }] = outbox;
      const { ok, text } = await answerTo(body);
      if (!ok && isFollowingLink) {
        // Leaving a page may break off its request. The next page then sends it again.
        await new Promise((resolve) => setTimeout(resolve, 1000));
        isFollowingLink = false;
        continue;
      }
      said = text;
      if (!ok) {
        const fields = new URLSearchParams(body);
        const wrote = fields.get("comment") ? ` You wrote: ${fields.get("comment")}` : "";
        failures.set(formOf(fields), `Not saved: ${text}${wrote} (${page})`);
        onFailure?.();
      }
      outbox.shift();
      store();
    }
    const swap = { target: "main", select: "main", swap: "outerHTML" };
    await htmx.ajax("get", location.pathname + location.search, swap).catch(() => {});
    if (outbox.length === 0) say("status", failures.size > 0 ? "" : said);
  }

  document.addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (form.method !== "post") return void (isFollowingLink = true);
    event.preventDefault();
    const body = new URLSearchParams(new FormData(form, event.submitter) as never);
    body.set("by", byId<HTMLInputElement>("by").value);
    body.set("request", crypto.randomUUID());
    const from = document.activeElement as HTMLElement;
    const line = form.id === "comment" ? (form.previousElementSibling as HTMLElement) : from;
    if (form.matches(".on-line") && line.matches(".line"))
      for (const name of ["file", "line"]) body.set(name, line.dataset[name] ?? "");

    const inputs = [...form.querySelectorAll("input")];
    for (const input of inputs) input.dataset.sent = input.value;
    const next =
      form.id === "comment" ? line : (byId(form.dataset.then ?? "") ?? form.closest(".stop"));
    next?.focus({ preventScroll: true });
    if (next instanceof HTMLInputElement) next.select();
    if (form.id === "comment") Object.assign(form, { hidden: true }).reset();
    function onFailure(): void {
      for (const input of inputs) delete input.dataset.sent;
      const hasGoneOn =
        document.activeElement !== next ||
        (next instanceof HTMLInputElement && next.value !== next.defaultValue);
      if (!hasGoneOn) from.focus({ preventScroll: true });
    }

    outbox.push({
      body: String(body),
      page: document.querySelector("h1")?.textContent.trim() ?? "",
      onFailure,
    });
    failures.delete(formOf(body));
    store();
    if (outbox.length === 1) void sendAll();
  });

  document.addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey }) => {
    const link = (target as Element).closest("a");
    // A lead's page has no script, so it could not go on sending.
    if (link?.pathname.startsWith("/similarity/") && outbox.length > 0) link.target = "_blank";
    isFollowingLink = !!link && !link.target && !ctrlKey && !metaKey && !shiftKey;
  });
  addEventListener(
    "beforeunload",
    (event) => outbox.length > 0 && !isFollowingLink && event.preventDefault(),
  );
  document.addEventListener("htmx:beforeSwap", (event) => {
    if (outbox.length > 0) (event as CustomEvent).detail.shouldSwap = false;
  });
  addEventListener("hashchange", () => (isFollowingLink = false));
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  addEventListener(
    "keydown",
    ({ key, target }) => key === "z" && !(target as Element).matches("input") && dismiss(),
  );
  byId("alert").addEventListener("click", dismiss);
  store();
  if (outbox.length > 0) void sendAll();
}
