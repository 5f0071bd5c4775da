// The game, and what it prints. This page's address holds the game's settings and any replay link.
import { button, html } from "../../../starter/kit/shell/elements";
import type { GameJob, News } from "../guest/protocol";
import type { Guests, Site } from "../site";
import { sandbox, SILENT_SECONDS, type Sandbox } from "./sandbox";

const MAX_LINES = 500;
const SILENT =
  "The game does not answer. Your code hangs, has run out of memory, or is paused in the debugger.";

export class GamePane {
  private readonly notice = html("div", { class: "game-notice", role: "status" });
  private readonly stage = html("div", { class: "stage" });
  private readonly printed = html("pre", {
    role: "log",
    tabindex: 0,
    "aria-label": "Printed by the game",
  });
  readonly element = html(
    "section",
    { "aria-label": "Game" },
    this.notice,
    this.stage,
    this.printed,
  );
  private frames: Sandbox[] = [];
  private isSilent = false;
  private restart = (): void => undefined;

  constructor(private readonly site: Site) {
    this.notice.append("The game starts once the compiler has arrived.");
    addEventListener("hashchange", () => this.restart());
  }

  /** A frame that hangs would hold up the tests, which may share its process. */
  closeIfSilent(): void {
    if (this.isSilent) this.stop("The game starts again once the steps have run.");
  }

  stop(why: string): void {
    for (const frame of this.frames.splice(0)) frame.close();
    this.isSilent = false;
    this.restart = () => undefined;
    this.notice.replaceChildren(why);
  }

  get isStopped(): boolean {
    return this.frames.length === 0;
  }

  start(guests: Guests, job: GameJob): void {
    this.closeIfSilent();
    this.restart = () => this.start(guests, job);
    this.notice.replaceChildren();
    this.printed.replaceChildren();
    const address = { search: location.search, hash: location.hash };
    const order = { kind: "game", script: guests.game, style: guests.style, job, address } as const;
    const frame = sandbox(guests, order, {
      hear: (news) => this.hear(news, frame),
      tick: (seconds) => this.showSilence(seconds >= SILENT_SECONDS),
    });
    frame.element.title = `${this.site.assignment.title}, played on your code`;
    this.frames.push(frame);
    this.stage.append(frame.element);
  }

  private showSilence(isSilent: boolean): void {
    if (isSilent === this.isSilent) return;
    this.isSilent = isSilent;
    const again = button("Start it again", () => this.restart());
    this.notice.replaceChildren(...(isSilent ? [SILENT, again] : []));
  }

  private hear(news: News, frame: Sandbox): void {
    if (news.kind === "drawn") {
      // The earlier game stayed until now, so that nothing flickers.
      for (const earlier of this.frames.splice(0, this.frames.indexOf(frame))) earlier.close();
    } else if (news.kind === "print") {
      this.printed.append(`${news.text}\n`);
      if (this.printed.childNodes.length > MAX_LINES) this.printed.firstChild?.remove();
      this.printed.scrollTop = this.printed.scrollHeight;
    } else if (news.kind === "remember") {
      history.replaceState(
        history.state,
        "",
        `?${new URLSearchParams(news.search)}${location.hash}`,
      );
    } else if (news.kind === "open") {
      const [name, fragment = ""] = String(news.page ?? "").split("/#");
      if (!news.page || name === this.site.assignment.name) location.hash = fragment;
      else this.notice.replaceChildren("That replay link is for another assignment.");
    }
  }
}
