// Ties the editor, the saved work, the checks and the game together.
import { proxy } from "comlink";
import type { TestLog } from "../../../starter/kit/work/project";
import type { TestJob } from "../guest/protocol";
import type { Guests, Site, Texts } from "../site";
import { Editor } from "./editor";
import { GamePane } from "./game";
import type { Links } from "./links";
import { Panels } from "./panels";
import { runInSandbox } from "./sandbox";
import { Store } from "./store";
import { ToolsWorker } from "./tools";

/** How long to wait for more typing before a check, so that half a word brings no errors. */
const PAUSE_MS = { unparsed: 1500, midLine: 500, finished: 0 };
const HELD_BACK =
  "The game waits until your code no longer hangs or runs out of memory in the steps.";

interface Listener {
  run: Links["run"];
  saved(error?: unknown): void;
  /** The list of files, or the one that is open, may have changed. */
  filesChanged(): void;
}

export class Workspace implements Links {
  readonly run: Links["run"];
  readonly store: Store;
  readonly tools: ToolsWorker;
  readonly editor: Editor;
  readonly panels: Panels;
  readonly game: GamePane;
  private guests: Guests | undefined;
  private checking = new AbortController();
  /** The sources that the game runs on. */
  private played = "";

  constructor(
    readonly site: Site,
    handout: HTMLElement,
    private readonly listener: Listener,
  ) {
    this.run = listener.run;
    this.store = new Store(site, { saved: listener.saved, changed: () => this.refresh() });
    const { store } = this;
    const tools = (this.tools = new ToolsWorker(site));
    this.editor = new Editor(site, {
      textOf: (file) => this.files[file],
      edited: (file, text) => this.edit({ [file]: text }),
      assistantFor: (file) => ({
        suggest: (at) => tools.use(({ suggest }) => suggest(store.files, file, at)),
        describe: (at, label) =>
          tools.use(({ describe }) => describe(store.files, file, at, label)),
      }),
    });
    this.panels = new Panels(handout, this);
    this.game = new GamePane(site);
  }

  /** The starter's files, with the student's in their place. */
  get files(): Texts {
    return { ...this.site.starter, ...this.store.files };
  }

  readonly open = (file: string, line?: number): void => {
    if (!(file in this.files)) return;
    this.editor.open(file, line);
    this.editor.view.focus();
    // A reload comes back to this file.
    history.replaceState({ file }, "");
    this.listener.filesChanged();
  };

  /** Gives files new texts. With none, a file goes, or is again what the starter has. */
  edit(texts: Record<string, string | undefined>): void {
    this.store.edit(texts);
    this.refresh();
  }

  /** Shows the files as they are now, and checks them after a pause. */
  refresh(): void {
    const { name, toComplete } = this.site.assignment;
    if (this.editor.file in this.files) this.editor.refresh();
    else this.editor.open(`${name}/src/${toComplete[0]}`);
    this.listener.filesChanged();

    this.checking.abort();
    const { signal } = (this.checking = new AbortController());
    this.panels.showStatus(this.tools.hasArrived ? "Checking…" : "Loading the compiler…", true);
    const fail = (error: Error): void =>
      this.panels.showStatus(`${error.message} Edit a file, or reload, to try again.`, false);
    const pause = PAUSE_MS[this.editor.progress];
    setTimeout(() => this.check(signal).catch((error) => signal.aborted || fail(error)), pause);
  }

  /** What the tools call to have tests run. */
  runner(signal?: AbortSignal): (job: TestJob) => Promise<TestLog> {
    this.game.closeIfSilent();
    return proxy(async (job: TestJob) => runInSandbox(await this.loadGuests(), job, signal));
  }

  private async loadGuests(): Promise<Guests> {
    try {
      return (this.guests ??= (await (await fetch(this.site.guests)).json()) as Guests);
    } catch {
      throw new Error("The game and the steps could not be loaded.");
    }
  }

  /** Throws once the `signal` says that the code has changed again. */
  private async check(signal: AbortSignal): Promise<void> {
    const { tools, panels, game } = this;
    const { files } = this.store;
    const whileCurrent = async <Answer>(answer: Promise<Answer>): Promise<Answer> => {
      await answer;
      signal.throwIfAborted();
      return answer;
    };
    // A tab in the background follows each edit in another, and would check them all again.
    if (document.hidden)
      await new Promise((shown) =>
        document.addEventListener("visibilitychange", shown, { signal }),
      );
    signal.throwIfAborted();
    const [guests] = await whileCurrent(Promise.all([this.loadGuests(), tools.replaceIfStuck()]));

    const runner = this.runner(signal);
    const { run, report } = await whileCurrent(tools.use(({ test }) => test(files, runner)));
    panels.showReport(
      report,
      run.steps.map(({ path }) => path),
    );

    const sources = JSON.stringify(
      Object.entries(files).filter(([file]) => file.includes("/src/")),
    );
    // In a browser that gives the game no process of its own, such code would take the page along.
    if ([...run.steps, run.game].some((file) => file?.endedRun)) game.stop(HELD_BACK);
    else if (game.isStopped || sources !== this.played) {
      game.start(guests, await whileCurrent(tools.use((all) => all.game(files))));
      this.played = sources;
    }

    const review = await whileCurrent(tools.use((all) => all.review(files, run)));
    panels.showReview(review);
    this.editor.mark(review.marks);
    const next = report.steps.find(({ state }) => state === "next");
    const passed = report.isDone ? "All steps pass." : "The steps pass, but there is more to fix.";
    const verdict = next ? `${next.step}: ${next.tally}.` : passed;
    panels.showStatus(`${verdict} Problems: ${review.problems.count}.`, false);
  }
}
