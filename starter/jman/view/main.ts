import { run } from "../../kit/shell/run";
import { sceneOf } from "./drawing";
import { legend, rules } from "./legend";
import { describeStep, readScenario } from "./scenario";
import { LiveGame } from "./live-game";
import { readSetup } from "./setup";
import { JManStage } from "./stage";

void run({
  title: "J*Man",
  labels: { up: "Up", down: "Down", left: "Left", right: "Right" },
  confirmsNewGame: true,
  rules: rules(),
  legend: legend(),
  emptyScene(settings) {
    const { width, height } = readSetup(settings);
    return sceneOf(width, height, []);
  },
  async load() {
    const code = await import("./student");
    return (settings) => new LiveGame(code, readSetup(settings));
  },
  replay(data) {
    const scenario = readScenario(data);
    return {
      setting: "Your putNew makes the pieces, and they are given the case's colors.",
      steps: scenario.steps.map((step) => describeStep(step, scenario)),
      emptyScene: sceneOf(scenario.width, scenario.height, []),
      async load() {
        const code = await import("./student");
        return () => new JManStage(code, scenario);
      },
    };
  },
});
