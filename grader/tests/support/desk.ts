// A desk without its server or a browser. It sends the forms that its pages have.
import { ClassBook } from "../../course/book";
import { readRecord } from "../../course/record";
import { queueOf } from "../../course/queue";
import { taskText } from "../../course/task";
import { summaryOf } from "../../course/summary";
import { act } from "../../desk/actions";
import { Desk } from "../../desk/desk";
import { homeView } from "../../desk/views/home";
import { studentView } from "../../desk/views/student";
import { OutFolder } from "../../files/out-folder";
import { ROBOTS } from "./hand-in";

// A test says when the files are written.
beforeAll(() => jest.spyOn(Desk.prototype as never, "flushLater").mockImplementation());

const decoded = (text: string) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

/** Each form's hidden fields, and the text from the form before it to its own end. */
export function formsIn(page: string) {
  return page
    .split("</form>")
    .slice(0, -1)
    .map((part) => ({
      text: decoded(part.replace(/<[^>]*>/g, " "))
        .replace(/\s+/g, " ")
        .trim(),
      fields: Object.fromEntries(
        [...part.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g)].map(([, name, value]) => [
          name,
          decoded(value),
        ]),
      ),
    }));
}

export function deskOn(folder: string, by: string) {
  function open() {
    const out = new OutFolder(folder);
    return new ClassBook(ROBOTS, out, readRecord(out)!);
  }
  const desk = new Desk(open(), by, async () => open());
  async function send(fields: Record<string, string | number>) {
    await desk.refresh();
    return act(desk, new URLSearchParams({ action: "mark", ...fields }));
  }
  /** A student's page or, without an id, the queue. */
  async function page(id?: string, round?: number) {
    await desk.refresh();
    const query = new URLSearchParams(id ? { id, round: `${round}` } : {});
    return (id ? studentView : homeView)(desk, query)!.body.text;
  }
  /** Sends the first form whose text, which ends in its button's, fits. */
  async function press(text: RegExp, id?: string, round?: number) {
    const form = formsIn(await page(id, round)).find((one) => text.test(one.text));
    if (!form) throw new Error(`No form fits ${text}.`);
    return send(form.fields);
  }
  /** Types into the field for a check's points, or for the whole score. */
  async function enter(id: string, check: string | undefined, score: number, round?: number) {
    const forms = formsIn(await page(id, round)).map(({ fields }) => fields);
    const isPlain = (one) =>
      one.action === "mark" && !one.settles && !one.score && !one.comment && !("shown" in one);
    return send({
      ...forms.find((one) => isPlain(one) && one.check === check),
      score,
      comment: "Why",
    });
  }
  async function scores() {
    await desk.refresh();
    const all = desk.book.students.flatMap(({ author, result }) =>
      (author.members ?? [author.student]).map((id) => [
        id,
        result.isProvisional ? `${result.score}?` : result.score,
      ]),
    );
    return Object.fromEntries(all);
  }
  /** The open entries of one kind, or of all but the leads. */
  async function queue(kind?: string) {
    await desk.refresh();
    return queueOf(summaryOf(desk.book), [])
      .filter((task) => !task.doneBy && (!kind || task.kind === kind))
      .map(taskText);
  }
  return { desk, send, page, press, enter, scores, queue, flush: () => desk.flush() };
}
