const SLOT_BITS = 17;
/** V8 copies a shorter piece of a string. */
const SHORTEST_SLICE = 13;

/**
 * Remembers what was worked out for a token. Each token has one slot, and takes it from whichever
 * token had it, so the memory is bounded. A `Map` is several times slower here: V8 leaves compiled
 * code to hash each new string, and again to compare strings that are stored in different widths.
 */
export class TokenCache<Value> {
  private readonly slots = Array<{ token: string; value: Value } | null>(1 << SLOT_BITS).fill(null);
  /** A token is kept from its second use, or a column of ids would fill every slot with garbage. */
  private readonly lastMissed = new Int32Array(1 << SLOT_BITS);

  constructor(private readonly workOut: (token: string) => Value) {}

  get(token: string): Value {
    const hash = hashOf(token);
    const slot = hash >>> (32 - SLOT_BITS);
    const entry = this.slots[slot];
    if (entry && equal(entry.token, token)) return entry.value;
    if (this.lastMissed[slot] !== hash) {
      this.lastMissed[slot] = hash;
      return this.workOut(token);
    }
    // A long slice of a string keeps the whole string alive, so the cache holds a copy.
    const copy = token.length < SHORTEST_SLICE ? token : [...token].join('');
    return (this.slots[slot] = { token: copy, value: this.workOut(copy) }).value;
  }
}

function hashOf(token: string): number {
  let hash = 0;
  for (let at = 0; at < token.length; at++) {
    hash = Math.imul(hash ^ token.charCodeAt(at), 0x9e3779b1);
  }
  return hash;
}

function equal(a: string, b: string): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a.charCodeAt(at) !== b.charCodeAt(at)) return false;
  return true;
}
