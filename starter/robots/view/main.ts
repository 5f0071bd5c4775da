import { run } from "../../kit/shell/run";
import { emptyScene } from "./drawing";
import { legend, rules } from "./legend";
import { describeStart, describeStep, readScenario } from "./scenario";
import { LiveGame } from "./live-game";
import { RobotsStage } from "./stage";

void run({
  title: "Robot Chase",
  labels: { up: "N", down: "S", left: "W", right: "E" },
  keys: { up: "n", down: "s", left: "w", right: "e" },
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
    return (settings) => new LiveGame(code, settings.has("hesitant"));
  },
  replay(data) {
    const scenario = readScenario(data);
    return {
      setting: describeStart(scenario),
      steps: scenario.steps.map(describeStep),
      emptyScene: { width: scenario.width, height: scenario.height, origin: "bottom", tokens: [] },
      async load() {
        const code = await import("./student");
        return () => new RobotsStage(code, scenario);
      },
    };
  },
});
