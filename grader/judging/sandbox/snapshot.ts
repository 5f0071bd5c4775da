const PAGE_BYTES = 65_536;
const EMPTY_PAGE = Buffer.alloc(PAGE_BYTES);

/**
 * Remembers every byte of a memory. The function that it returns puts them back, or gives false if
 * the memory has grown. Most pages stay empty, and comparing one is far quicker than writing it.
 */
export function snapshotOf(memory: WebAssembly.Memory): () => boolean {
  const { buffer } = memory;
  const pages = Array.from({ length: buffer.byteLength / PAGE_BYTES }, (_, index) => {
    const live = Buffer.from(buffer, index * PAGE_BYTES, PAGE_BYTES);
    return { live, saved: live.equals(EMPTY_PAGE) ? EMPTY_PAGE : Buffer.from(live) };
  });
  return () => {
    if (memory.buffer !== buffer) return false;
    for (const { live, saved } of pages) if (!live.equals(saved)) saved.copy(live);
    return true;
  };
}
