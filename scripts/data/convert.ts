import { readTable } from '../../src/corpus/read';
import { memorySource } from '../../src/corpus/source';
import type { Row } from '../../src/corpus/table';
import { UPSTREAM, type UpstreamFile } from './upstream';

export interface Conversion {
  sources: UpstreamFile[];
  columns: string[];
  /** Takes the contents of `sources`, in their order. */
  rows(contents: Uint8Array[]): Row[] | Promise<Row[]>;
}

/** The bundled models learnt from ratings rounded just so: another rule gives other weights. */
const FOUR_PLACES = new Intl.NumberFormat('en', {
  minimumFractionDigits: 1,
  maximumFractionDigits: 4,
  roundingMode: 'halfEven',
});

const fromFivePoints = (rating: string): string => FOUR_PLACES.format((Number(rating) - 1) / 4);
const fromOneOrTwo = (label: string): string => String(Number(label) - 1);
const tidy = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** Texts and ratings pair up by line number, so no line may be joined or dropped as prose is. */
function linesOf(bytes: Uint8Array): string[] {
  return new TextDecoder().decode(bytes).replace(/\n$/, '').split('\n').map(tidy);
}

async function pickColumns(file: UpstreamFile, bytes: Uint8Array, names: string[]): Promise<Row[]> {
  const { columns, rows } = await readTable(memorySource(file.path, bytes));
  return rows.map((row) => names.map((name) => row[columns.indexOf(name)]));
}

function unlabelled(texts: UpstreamFile): Conversion {
  return {
    sources: [texts],
    columns: ['text'],
    rows: ([bytes]) => linesOf(bytes).map((line) => [line]),
  };
}

function rated(texts: UpstreamFile, ratings: UpstreamFile, rescale = fromFivePoints): Conversion {
  return {
    sources: [texts, ratings],
    columns: ['text', 'rating'],
    rows(contents) {
      const [lines, values] = contents.map(linesOf);
      return lines.map((line, index) => [line, rescale(values[index])]);
    },
  };
}

function tweets(file: UpstreamFile): Conversion {
  return {
    sources: [file],
    columns: ['text', 'rating'],
    async rows([bytes]) {
      const rows = await pickColumns(file, bytes, ['Tweet', 'Score']);
      return rows.map(([text, score]) => [text.trim(), fromFivePoints(score)]);
    },
  };
}

function reviews(file: UpstreamFile): Conversion {
  return {
    sources: [file],
    columns: ['id', 'stars', 'text'],
    async rows([bytes]) {
      const rows = await pickColumns(file, bytes, ['stars', 'text']);
      return rows.map((row, index) => [String(index + 1), ...row]);
    },
  };
}

function norms(file: UpstreamFile): Conversion {
  const names = ['Word', 'Familiarity', 'Imageability', 'Concreteness', 'Valence'];
  return {
    sources: [file],
    columns: names.map((name) => name.toLowerCase()),
    rows: ([bytes]) => pickColumns(file, bytes, names),
  };
}

/** How each table of a data folder's `specificity/` is made. */
export const CONVERSIONS: Record<string, Conversion> = {
  'news-labelled': rated(UPSTREAM.newsTexts, UPSTREAM.newsLabels, fromOneOrTwo),
  'twitter-test': rated(UPSTREAM.twitterTexts, UPSTREAM.twitterRatings),
  'yelp-test': rated(UPSTREAM.yelpTexts, UPSTREAM.yelpRatings),
  'movie-test': rated(UPSTREAM.movieTexts, UPSTREAM.movieRatings),
  'twitter-unlabelled': unlabelled(UPSTREAM.twitterUnlabelled),
  'movie-unlabelled': unlabelled(UPSTREAM.movieUnlabelled),
  'yelp-reviews': reviews(UPSTREAM.yelpReviews),
  'tweets-train': tweets(UPSTREAM.tweetsTrain),
  'tweets-validation': tweets(UPSTREAM.tweetsValidation),
  'word-norms': norms(UPSTREAM.wordNorms),
};
