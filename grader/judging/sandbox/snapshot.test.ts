import { snapshotOf } from "./snapshot";

test("every byte is put back, in pages that were empty and in pages that were not", () => {
  const memory = new WebAssembly.Memory({ initial: 3 });
  const bytes = Buffer.from(memory.buffer).fill(7, 70_000, 80_000);
  const before = Buffer.from(bytes);
  const restore = snapshotOf(memory);
  for (const at of [0, 65_535, 65_536, 75_000, bytes.length - 1]) {
    bytes[at] = 1;
    expect(restore()).toBe(true);
    expect(bytes.equals(before)).toBe(true);
  }
});

test("a memory that has grown cannot be put back", () => {
  const memory = new WebAssembly.Memory({ initial: 1 });
  const restore = snapshotOf(memory);
  memory.grow(1);
  expect(restore()).toBe(false);
});
