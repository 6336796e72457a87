/* A kernel lays out its memory afresh for each call, region after region, on 64-byte lines. */

/** Where the next region will begin. */
export let top: usize = 0;

/** The first address above all that `new` has allocated so far. */
export function heapEnd(): usize {
  return (heap.alloc(0) + 63) & ~63;
}

export function startAt(address: usize): void {
  top = address;
}

export function reserve(bytes: usize): usize {
  const address = top;
  top += (bytes + 63) & ~63;
  return address;
}

/**
 * Makes the memory hold all that is reserved, or returns false. It takes twice as much where it can:
 * pages cost nothing until they are used, and each growth sets off V8's garbage collector.
 */
export function grow(): bool {
  const pages = i32((top + 0xffff) >> 16);
  const missing = pages - memory.size();
  return missing <= 0 || memory.grow(missing + pages) >= 0 || memory.grow(missing) >= 0;
}
