// Jest's `expect` and `jest`, from libraries that need nothing of Node.
import {
  GLOBAL_EXPECT,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  setState,
  type ExpectStatic,
} from "@vitest/expect";
import { fn, isMockFunction, mocks, spyOn } from "@vitest/spy";
import * as chai from "chai";

// The proxy only suggests spellings, and slows every assertion.
chai.config.useProxy = false;
for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin);
const extensible = chai.expect as unknown as { extend(target: object, matchers: object): void };

let made = 0;
let isDue: (count: number) => boolean = () => true;

export const expect = Object.assign(
  (value: unknown) => {
    made++;
    return chai.expect(value);
  },
  chai.expect,
  {
    extend: (matchers: object): void => extensible.extend(expect, matchers),
    assertions: (wanted: number) => void (isDue = (count) => count === wanted),
    hasAssertions: () => void (isDue = (count) => count > 0),
  },
);
setState({}, expect as unknown as ExpectStatic);
Object.defineProperty(globalThis, GLOBAL_EXPECT, { value: expect });

/** Whether as many assertions were made as were announced. The count then starts over. */
export function hadDueAssertions(): boolean {
  const had = isDue(made);
  [made, isDue] = [0, () => true];
  return had;
}

export const jest = {
  fn,
  spyOn,
  isMockFunction,
  mocked: (value: unknown): unknown => value,
  clearAllMocks: (): void => mocks.forEach((mock) => mock.mockClear()),
  resetAllMocks: (): void => mocks.forEach((mock) => mock.mockReset()),
  restoreAllMocks: (): void => mocks.forEach((mock) => mock.mockRestore()),
  // The host has its own limits.
  setTimeout: (): void => undefined,
};
