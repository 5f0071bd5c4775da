// The page's side of the worker in tools/.
import { wrap, type Remote } from "comlink";
import type { Site } from "../site";
import type { Tools } from "../tools";

/** A few lines of recursive types can keep the compiler busy for hours. */
const STUCK_MS = 20_000;

export class ToolsWorker {
  hasArrived = false;
  private worker!: Worker;
  private loading!: Promise<{ tools: Remote<Tools> }>;

  constructor(private readonly site: Site) {
    this.load();
  }

  /** Waits for the tools to arrive. Rejects if they do not. */
  async use<Answer>(question: (tools: Remote<Tools>) => Promise<Answer>): Promise<Answer> {
    return question((await this.loading).tools);
  }

  async replaceIfStuck(): Promise<void> {
    const { worker } = this;
    const isStuck = await this.use((tools) =>
      Promise.race([
        tools.start(this.site).then(() => false),
        new Promise((resolve) => setTimeout(resolve, STUCK_MS, true)),
      ]),
    ).catch(() => true);
    if (!isStuck || worker !== this.worker) return;
    worker.terminate();
    this.load();
  }

  private load(): void {
    this.worker = new Worker(this.site.tools);
    const tools = wrap<Tools>(this.worker);
    this.loading = new Promise((resolve, reject) => {
      this.worker.onerror = () => reject(new Error("The compiler could not be loaded."));
      tools.start(this.site).then(() => {
        this.hasArrived = true;
        resolve({ tools });
      }, reject);
    });
  }
}
