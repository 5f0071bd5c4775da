// The entry point inside QuickJS. Everything in this folder runs there, beside student code.
import type { Exports, Factory, Links } from "../../../../starter/kit/code/run/loader";
import type { Batch, HostCalls, Remarks, Trial } from "../protocol";
import * as chance from "./chance";
import { lockDown, printed } from "./lockdown";
import { factories, link, unexported, unload } from "./modules";

const RUNS_PER_TANK = 16;

/** The part of an assignment that runs in the sandbox. It reports values, and judges nothing. */
interface Driver {
  /** Loads the student's files as the game does. `standIns` names the parts to do without. */
  start?(standIns: string[]): void;
  /** Sees each file as soon as it has run, before any file that imports it. */
  afterLoad?(file: string, exports: Exports): void;
  actions: Record<string, (input: never) => unknown>;
}

/** The one function that the host calls: it takes a request as JSON, and gives a `Reply` as JSON. */
type Handler = (json: string, factory?: Factory) => string;

/** Gives the student's code a new allowance of steps, so that a long game is not taken for a hang. */
export let refuel: () => void;

/** Makes the default export of an assignment's driver/index.ts. */
export function defineDriver(driver: Driver): (host: HostCalls) => Handler {
  return (host) => boot(driver, host);
}

function boot(driver: Driver, host: HostCalls): Handler {
  refuel = host.refuel;
  lockDown(chance.draw);

  function actionOf(trial: Trial): chance.Action {
    const action = driver.actions[trial.action];
    let runs = 0;
    return () => {
      if (++runs % RUNS_PER_TANK === 0) host.refuel();
      return action(trial.input as never);
    };
  }

  const requests: Record<string, (...args: never[]) => unknown> = {
    define: (file: string, factory: Factory) => void factories.set(file, factory),
    link: (links: Links) => link(links, { running: host.loading, loaded: driver.afterLoad }),
    start(standIns: string[], seed: number) {
      printed.length = 0;
      unload();
      chance.once(() => driver.start?.(standIns), { fixed: [], seed });
    },
    once: (trial: Trial) => chance.once(actionOf(trial), trial),
    trace: (trial: Trial) => chance.trace(actionOf(trial), trial),
    enumerate: (trial: Trial, most: number) => chance.enumerate(actionOf(trial), trial, most),
    sample: (trial: Trial, batch: Batch) => chance.sample(actionOf(trial), trial, batch),
    remarks: (): Remarks => ({ printed: printed.splice(0), unexported }),
  };

  return (json, factory) => {
    // Spreading and destructuring arrays is slow in QuickJS.
    const request = JSON.parse(json) as [string, never, never];
    const answer = requests[request[0]](request[1], (factory ?? request[2]) as never) ?? null;
    return `[${JSON.stringify(answer)},${printed.length + unexported.length > 0}]`;
  };
}
