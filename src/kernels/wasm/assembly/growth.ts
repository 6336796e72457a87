/**
 * Makes the memory at least this large, or returns false. It takes twice as much where it can:
 * pages cost nothing until they are used, and each growth sets off V8's garbage collector.
 */
export function growTo(bytes: usize): bool {
  const pages = i32((bytes + 0xffff) >> 16);
  const missing = pages - memory.size();
  return missing <= 0 || memory.grow(missing + pages) >= 0 || memory.grow(missing) >= 0;
}
