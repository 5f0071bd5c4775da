import { run } from "../../shell/run";
import { emptyScene } from "./drawing";
import { frameOf } from "./frame";
import { legend, rules } from "./legend";
import { RobotsSession } from "./session";

void run({
  title: "Robot Chase",
  labels: { up: "N", down: "S", left: "W", right: "E" },
  confirmsNewGame: false,
  toggle: {
    setting: "hesitant",
    label: "Hesitant robots",
    help: "They move on 50%, 70% and 90% of turns. Switching restarts the game.",
  },
  rules: rules(),
  legend: legend(),
  emptyScene: () => emptyScene(15, 15),
  async load() {
    const code = await import("./student");
    return (settings) => {
      const session = new RobotsSession(code, settings.has("hesitant"));
      return {
        game: session.app,
        press: (arrow) => session.press(arrow),
        frame: () => frameOf(session.state()),
      };
    };
  },
});
