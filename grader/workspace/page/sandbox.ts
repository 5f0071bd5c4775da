// Student code runs only in these frames. Each has an origin of its own, so the code reaches neither
// this page nor the saved work, and most browsers give it a process of its own too.
import { html } from "../../../starter/kit/shell/elements";
import { OUT_OF_MEMORY, stoppedAfter, TEST_SECONDS } from "../../../starter/kit/work/limits";
import type { TestEvent, TestLog } from "../../../starter/kit/work/project";
import type { News, Order, TestJob } from "../guest/protocol";
import type { Guests } from "../site";

/** A frame that is silent for this long has crashed, hangs or is paused. */
export const SILENT_SECONDS = 4;

const DOCUMENT = `<!doctype html><html lang="en"><title>Your code</title>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; style-src 'unsafe-inline'; img-src data:">
<script>
addEventListener("message", ({ data, ports }) => Function(data.frame + "\\nreturn start")()(data.order, ports[0]), { once: true });
</script><body>`;

interface Listener {
  hear(news: News): void;
  /** Is called each second, with the seconds since the frame last answered. */
  tick(silentSeconds: number): void;
}

export interface Sandbox {
  element: HTMLIFrameElement;
  close(): void;
}

/** The frame starts once its element is in the page. */
export function sandbox(guests: Guests, order: Order, { hear, tick }: Listener): Sandbox {
  const element = html("iframe", { sandbox: "allow-scripts", srcdoc: DOCUMENT });
  const { port1, port2 } = new MessageChannel();
  const start = (): void =>
    element.contentWindow?.postMessage({ frame: guests.frame, order }, "*", [port2]);
  element.addEventListener("load", start, { once: true });

  // Counting ticks, and not reading the clock, forgives a laptop that went to sleep.
  let silentSeconds = 0;
  const timer = setInterval(() => {
    tick(silentSeconds++);
    port1.postMessage("alive?");
  }, 1000);
  port1.onmessage = ({ data }) => {
    silentSeconds = 0;
    hear(data);
  };
  function close(): void {
    clearInterval(timer);
    port1.close();
    element.remove();
  }
  return { element, close };
}

/** Runs tests to their end, or until one has to be stopped, or until the `signal` says so. */
export function runInSandbox(guests: Guests, job: TestJob, signal?: AbortSignal): Promise<TestLog> {
  const events: TestEvent[] = [];
  if (signal?.aborted) return Promise.resolve({ events });
  return new Promise((resolve) => {
    let quietSeconds = 0;
    function finish(ending?: string): void {
      frame.close();
      resolve({ events, ending });
    }
    const frame = sandbox(
      guests,
      { kind: "tests", script: guests.tests, job },
      {
        hear(news) {
          if (news.kind === "alive") return;
          events.push(news as TestEvent);
          if (news.kind !== "print") quietSeconds = 0;
          if (news.kind === "end") finish();
        },
        tick(silentSeconds) {
          // The tests have a thread of their own, so only a crash silences a frame that has begun.
          if (events.length > 0 && silentSeconds >= SILENT_SECONDS) finish(OUT_OF_MEMORY);
          else if (++quietSeconds >= TEST_SECONDS) finish(stoppedAfter(TEST_SECONDS));
        },
      },
    );
    signal?.addEventListener("abort", () => finish());
    frame.element.hidden = true;
    document.body.append(frame.element);
  });
}
