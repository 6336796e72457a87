/*
 * A hash table of strings, in one typed array. A slot is four integers: a key of up to twelve
 * Latin-1 characters, and 1 + the string's number. So a search reads one line of the processor's
 * cache where a `Map` follows three or four pointers, and leaves the garbage collector nothing to
 * visit. The few strings that fit no slot do go to a `Map`.
 */
const SLOT_BITS = 17;
const SLOT = 4;
const KEY = 3;
const LONGEST = 12;
/** A quarter of the slots stay empty, so that a search ends soon. */
export const MOST_SPELLINGS = 3 << (SLOT_BITS - 2);
const MOST_UNFIT_CHARACTERS = 1 << 20;

/** Numbers strings from 0, in the order that it first meets them. */
export class Spellings {
  count = 0;
  private readonly permanent: number;
  private readonly slots = new Int32Array(SLOT << SLOT_BITS);
  private readonly unfit = new Map<string, number>();
  private unfitCharacters = 0;
  /** For each string being sought: its key, and the slot at which the search starts. */
  private sought = new Int32Array(SLOT);

  constructor(permanent: readonly string[]) {
    for (const text of permanent) this.numberOf(text);
    this.permanent = this.count;
  }

  /** Whether this many more strings can be added, with the memory still bounded. */
  hasRoomFor(count: number): boolean {
    return this.count + count <= MOST_SPELLINGS && this.unfitCharacters <= MOST_UNFIT_CHARACTERS;
  }

  numberOf(text: string): number {
    this.seek(text, 0);
    return this.findOrAdd(text, 0);
  }

  /** As `numberOf` for each, but in stages, so that the waits for memory overlap. */
  numbersOf(texts: readonly string[]): number[] {
    if (this.sought.length < SLOT * texts.length) this.sought = new Int32Array(SLOT * texts.length);
    const { slots, sought } = this;
    for (let index = 0; index < texts.length; index++) this.seek(texts[index], SLOT * index);
    const numbers = texts.map((_, index) => slots[sought[SLOT * index + KEY] + KEY] - 1);
    for (let index = 0, at = 0; index < texts.length; index++, at += SLOT) {
      if (numbers[index] >= 0 && this.holds(sought[at + KEY], at)) continue;
      numbers[index] = this.findOrAdd(texts[index], at);
    }
    return numbers;
  }

  /** A string's number, if it has one already. */
  find(text: string): number | undefined {
    this.seek(text, 0);
    if (this.sought[0] === 0) return this.unfit.get(text);
    const stored = this.slots[this.slotOf(0) + KEY];
    return stored > 0 ? stored - 1 : undefined;
  }

  /** Keeps only the permanent strings. No search for one of those passes a later string's slot. */
  forget(): void {
    const { slots, unfit, permanent } = this;
    for (let at = KEY; at < slots.length; at += SLOT) if (slots[at] > permanent) slots[at] = 0;
    for (const [text, number] of unfit) if (number >= permanent) unfit.delete(text);
    this.count = permanent;
    this.unfitCharacters = 0;
  }

  /** Writes down what to look for, and where. A key that begins with 0 fits no slot. */
  private seek(text: string, at: number): void {
    let low = 0;
    let middle = 0;
    let high = 0;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code === 0 || code > 255 || index === LONGEST) {
        low = 0;
        break;
      }
      high = (high << 8) | (middle >>> 24);
      middle = (middle << 8) | (low >>> 24);
      low = (low << 8) | code;
    }
    const { sought } = this;
    sought[at] = low;
    sought[at + 1] = middle;
    sought[at + 2] = high;
    sought[at + KEY] = SLOT * (mix(mix(mix(high) ^ middle) ^ low) >>> (32 - SLOT_BITS));
  }

  private findOrAdd(text: string, at: number): number {
    const { slots, sought } = this;
    if (sought[at] === 0) return this.unfit.get(text) ?? this.addUnfit(text);
    const slot = this.slotOf(at);
    if (slots[slot + KEY] === 0) {
      slots[slot + KEY] = 1 + this.nextNumber();
      for (let part = 0; part < KEY; part++) slots[slot + part] = sought[at + part];
    }
    return slots[slot + KEY] - 1;
  }

  private addUnfit(text: string): number {
    const number = this.nextNumber();
    // A token may be a slice that keeps a whole file alive. Joining it to a space makes a copy.
    this.unfit.set(` ${text}`.slice(1), number);
    this.unfitCharacters += text.length;
    return number;
  }

  private nextNumber(): number {
    if (this.count === MOST_SPELLINGS) throw new RangeError('There are too many distinct words.');
    return this.count++;
  }

  /** The slot that holds a sought key, or else the empty one where it belongs. */
  private slotOf(at: number): number {
    const { slots } = this;
    let slot = this.sought[at + KEY];
    while (slots[slot + KEY] > 0 && !this.holds(slot, at)) slot = (slot + SLOT) % slots.length;
    return slot;
  }

  private holds(slot: number, at: number): boolean {
    const { slots, sought } = this;
    return (
      slots[slot] === sought[at] &&
      slots[slot + 1] === sought[at + 1] &&
      slots[slot + 2] === sought[at + 2]
    );
  }
}

function mix(value: number): number {
  return Math.imul(value ^ (value >>> 15), 0x9e3779b1);
}
