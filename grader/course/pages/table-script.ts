/** Sorts, searches and pages `studentTable`. It runs in the browser, so it can import nothing. */
export function tableScript(): void {
  const PAGE_SIZE = 50;
  const byId = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;
  const fold = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const body = byId("rows");
  if (!body) return;
  const search = byId<HTMLInputElement>("search");
  const previous = byId<HTMLButtonElement>("previous");
  const next = byId<HTMLButtonElement>("next");
  const headings = [...document.querySelectorAll("th")];
  let pageSize = PAGE_SIZE;
  const collator = new Intl.Collator("en", { numeric: true });
  const rows = [...byId<HTMLTemplateElement>("all-rows").content.querySelectorAll("tr")].map(
    (element) => {
      const cells = [...element.cells].map((cell) => cell.textContent.trim());
      return { element, cells, text: fold(cells.join(" ")) };
    },
  );
  // The history keeps the search and the order for when Back leads here.
  const kept = history.state?.table ?? { search: "", column: 0, sign: 1, first: 0 };
  let { first } = kept;

  function show(from: number): void {
    first = from;
    history.replaceState({ table: Object.assign(kept, { search: search.value, first }) }, "");
    const words = fold(search.value).split(/\s+/);
    const found = rows.filter(({ text }) => words.every((word) => text.includes(word)));
    const shown = found.slice(first, first + pageSize);
    body.replaceChildren(...shown.map(({ element }) => element));
    byId("shown").textContent =
      found.length > 0
        ? `${first + 1}–${first + shown.length} of ${found.length}`
        : "Nobody matches";
    previous.disabled = first === 0;
    next.disabled = first + pageSize >= found.length;
    previous.hidden = next.hidden = rows.length <= pageSize;
  }

  function sortBy(column: number, sign: number, from = 0): void {
    Object.assign(kept, { column, sign });
    const heading = headings[column];
    for (const other of headings) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const isNumeric = heading.hasAttribute("data-numeric");
    rows.sort(({ cells: { [column]: a } }, { cells: { [column]: b } }) => {
      // An empty cell goes last either way: no grade is not a low grade.
      if (a === "" || b === "") return Number(a === "") - Number(b === "");
      return sign * (isNumeric ? Number(a) - Number(b) : collator.compare(a, b));
    });
    show(from);
  }

  headings.forEach((heading, column) =>
    heading.addEventListener("click", () =>
      sortBy(column, column === kept.column ? -kept.sign : 1),
    ),
  );
  search.addEventListener("input", () => show(0));
  previous.addEventListener("click", () => show(first - pageSize));
  next.addEventListener("click", () => show(first + pageSize));
  for (const event of ["beforeprint", "afterprint"]) {
    addEventListener(event, () => {
      pageSize = event === "beforeprint" ? Infinity : PAGE_SIZE;
      show(0);
    });
  }
  search.value = kept.search;
  sortBy(Math.min(kept.column, headings.length - 1), kept.sign, first);
}
