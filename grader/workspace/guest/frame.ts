// The first code in a sandboxed frame. It starts a run of the tests, or the game.
import { html } from "../../../starter/kit/shell/elements";
import type { Server } from "../../../starter/kit/shell/server";
import { overhearConsole } from "./console";
import { evaluate } from "./evaluate";
import frameStyle from "./frame.css?inline";
import type { News, Order } from "./protocol";

/** Lines that the game may print between two key presses or clicks. */
const MAX_PRINTS = 200;

type Tell = (news: News) => void;

function play({ script, style, job, address }: Order & { kind: "game" }, tell: Tell): void {
  const { name, links, code } = job.program;
  const workspace: Server = {
    address,
    remember: (search) => tell({ kind: "remember", search }),
    open: (page) => tell({ kind: "open", page }),
    links: async () => links,
    factory: async (file) => evaluate(`${name}/src/${file}`, code[file]),
    code: async (file) => code[file],
    report: async () => job.report,
    // The workspace makes a new frame.
    reloadOnChange: () => tell({ kind: "drawn" }),
  };
  Object.assign(globalThis, { workspace });

  let prints = 0;
  for (const type of ["keydown", "click"]) addEventListener(type, () => (prints = 0), true);
  overhearConsole(
    () => prints++ < MAX_PRINTS,
    (text) => tell({ kind: "print", text }),
  );
  document.head.append(
    html("style", {}, style + frameStyle),
    html("script", { type: "module" }, script),
  );
}

export default function start(order: Order, port: MessagePort): void {
  const tell: Tell = (news) => port.postMessage(news);
  port.onmessage = () => tell({ kind: "alive" });
  if (order.kind === "game") return play(order, tell);
  // In a worker, a test that hangs leaves this frame free to answer.
  const worker = new Worker(URL.createObjectURL(new Blob([order.script])));
  worker.onmessage = ({ data }) => tell(data);
  worker.postMessage(order.job);
}
