// When the watchdog ends a run depends on the machine, so what it then reports must not.
import { Instance, OutOfTime } from "./instance";

const HANG = "Array(2 ** 32 - 1).indexOf(1);";

/** Runs code until the watchdog ends it, on a machine whose other threads use much processor time. */
async function cutShort(code, timeoutMs) {
  const instance = await Instance.boot(`(host) => () => { ${code} }`);
  jest
    .spyOn(process, "cpuUsage")
    .mockReturnValueOnce({ user: 0, system: 0 })
    .mockReturnValue({ user: 60e6, system: 0 });
  instance.watch(() => instance.send("[]"), timeoutMs);
}

afterEach(() => jest.restoreAllMocks());

test("a hang inside a built-in is an endless loop", async () => {
  await expect(cutShort(HANG, 1500)).rejects.toThrow(/endless loop/);
});

test("code that had passed the limit on memory is told so", async () => {
  const code = `const kept = new ArrayBuffer(2 ** 25); ${HANG}`;
  await expect(cutShort(code, 1500)).rejects.toThrow(/memory/);
});

test("code that makes progress is not stuck, whatever the other threads use", async () => {
  await expect(cutShort("for (;;) host.refuel();", 100)).rejects.toBeInstanceOf(OutOfTime);
});
