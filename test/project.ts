import { pendingScores, sentenceText, setScore, splitTable } from '../src/analysis/corpus';
import { Project } from '../src/analysis/project';
import { memorySource } from '../src/corpus/source';
import { readTable } from '../src/corpus/read';
import { nodeAssets } from '../src/platform/node';
import { loadBundledModel } from '../src/specificity/bundled';
import { countWords } from '../src/text/tokens';

/** A project in which a sentence scores the percentage that it names, so figures can be worked out. */
export async function projectOf(
  files: Record<string, string>,
  documentColumn: number | null = null,
) {
  const sources = Object.entries(files).map(([name, contents]) => memorySource(name, contents));
  const corpus = await splitTable({ ...(await readTable(sources)), documentColumn, warnings: [] });
  const scores = pendingScores(corpus.sentenceRow.length);
  for (const index of corpus.sentenceRow.keys()) {
    const text = sentenceText(corpus, index);
    const percentage = /\d+/.exec(text);
    setScore(scores, index, {
      specificity: percentage && Number(percentage[0]) / 100,
      words: countWords(text),
      note: percentage ? '' : 'no text',
    });
  }
  const model = await loadBundledModel(nodeAssets, 'general');
  return new Project(corpus, { model, scores, topics: null, answers: null });
}

/** The rows of author "ann" do not lie together, and one of them is empty. */
export const REVIEWS = `id,author,stars,text
007,ann,1,Scores 10 here. This one scores 30 in all.
008,bob,5,Scores 90 here.
009,ann,1,
010,ann,5,Scores 50 here.
011,cy,5,Scores 70 here. Scores 60 here.
`;
