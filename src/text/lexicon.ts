import type { Assets } from '../jobs/assets';
import type { Job } from '../jobs/job';
import { BLANK, describe, type Vocabulary } from './describe';
import { PhraseFinder } from './phrases';
import { Spellings } from './spellings';
import { decodeWordTable, VECTOR_FILE, type WordTable } from './vector-file';
import { FILLER_PHRASES } from './word-lists';
import { Kind, Words, type Sentence } from './words';

/** The number of a token that says nothing and still takes up a place. */
export const BLANK_TOKEN = 0;
/** Before a token, which never holds a space, this spells its use inside a filler phrase. */
const AS_FILLER = ' ';

/** Describes each token once, and starts afresh when its memory, which is bounded, is full. */
export class Lexicon implements Vocabulary {
  readonly blankRow: number;
  private readonly words = new Words();
  private readonly tokens = new Spellings([BLANK]);
  private readonly terms: Spellings;
  private readonly fillers: PhraseFinder;

  constructor(readonly table: WordTable) {
    this.terms = new Spellings([...table.words, ...FILLER_PHRASES.flat()]);
    this.fillers = new PhraseFinder(FILLER_PHRASES.map((phrase) => this.terms.numbersOf(phrase)));
    describe('some', this, this.words, BLANK_TOKEN);
    this.blankRow = this.words.row[BLANK_TOKEN] = this.rowOf(BLANK)!;
  }

  /** The words of a sentence. Those inside a filler phrase count as filler. */
  read(texts: readonly string[]): Sentence {
    const { words } = this;
    if (!this.tokens.hasRoomFor(2 * texts.length) || !this.terms.hasRoomFor(texts.length)) {
      this.tokens.forget();
      this.terms.forget();
    }
    let undescribed = this.tokens.count;
    const tokens = this.tokens.numbersOf(texts);
    for (let index = 0; undescribed < this.tokens.count; index++) {
      if (tokens[index] === undescribed) describe(texts[index], this, words, undescribed++);
    }
    for (const index of this.fillers.placesIn({ words, tokens })) {
      tokens[index] = this.asFiller(texts[index]);
    }
    return { words, tokens };
  }

  termOf(key: string): number {
    return this.terms.numberOf(key);
  }

  rowOf(key: string): number | undefined {
    const term = this.terms.find(key);
    return term !== undefined && term < this.table.words.length ? term : undefined;
  }

  private asFiller(text: string): number {
    const undescribed = this.tokens.count;
    const token = this.tokens.numberOf(AS_FILLER + text);
    if (token === undescribed) {
      describe(text, this, this.words, token);
      this.words.kind[token] = Kind.stop;
      this.words.empty[token] = 1;
    }
    return token;
  }
}

export async function loadLexicon(assets: Assets, job?: Job): Promise<Lexicon> {
  return new Lexicon(decodeWordTable(await assets.read(VECTOR_FILE, job)));
}
