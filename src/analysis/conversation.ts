import { findColumn } from '../corpus/columns';
import { FILE_COLUMN } from '../corpus/merge';
import type { Cell } from '../corpus/write';
import type { Model } from '../specificity/model';
import { sentencesOf } from '../text/sentences';
import { scoreAt, type TextTable } from './corpus';
import {
  compareFilters,
  filterAtEqualSize,
  type DialogueComparison,
  type ScoredExchange,
} from './dialogue';
import { findExchanges, readSeconds, type Exchange } from './exchanges';
import type { Filter } from './filter';
import type { Project } from './project';
import { extendHeader, rounded, rowCounter, type Header, type Records } from './records';
import type { DialogueSettings } from './settings';

type Script = Omit<TextTable, 'warnings'>;
type UtteranceLevel = DialogueSettings['utterance'];

const PAIR_COLUMNS = ['row', 'question', 'answer', 'words', 'specificity', 'note', 'model'];

export interface ScoredPair extends ScoredExchange {
  /** The answer's place in the table, from 0. */
  row: number;
  note: string;
}

export interface DialogueFindings extends DialogueComparison {
  utterance: UtteranceLevel;
  isTimed: boolean;
  adapted: Model | null;
}

/** Subtitles are read into `start` and `end` columns. A table may have them too. */
export function hasTimes({ columns, rows }: Script): boolean {
  const start = findColumn(columns, 'start');
  return start >= 0 && rows.some((cells) => readSeconds(cells[start]) !== undefined);
}

/** The question-answer pairs of a table. A new file or a new document starts a new dialogue. */
export function exchangesOf(script: Script, utterance: UtteranceLevel): Exchange[] {
  const { columns, rows, textColumn, documentColumn } = script;
  const [file, start, end] = [FILE_COLUMN, 'start', 'end'].map((name) => findColumn(columns, name));
  const utterances = rows.flatMap((cells, row) => {
    const place = {
      row,
      dialogue: JSON.stringify([cells[file], cells[documentColumn ?? -1]]),
      start: readSeconds(cells[start] ?? ''),
      end: readSeconds(cells[end] ?? ''),
    };
    const texts = utterance === 'row' ? [cells[textColumn]] : sentencesOf(cells[textColumn]);
    return texts.map((text) => ({ ...place, text }));
  });
  return findExchanges(utterances);
}

/** One record for each pair: the other columns of the answer's row, then the pair and its score. */
export function pairHeader({ columns, textColumn, jsonColumns }: Script): Header {
  return extendHeader({ columns: columns.toSpliced(textColumn, 1), jsonColumns }, PAIR_COLUMNS);
}

export function pairRows(script: Script, pairs: ScoredPair[], modelId: string): Cell[][] {
  const rowNumbers = script.rows.map(rowCounter(script));
  return pairs.map(({ row, question, answer, words, specificity, note }) => [
    ...script.rows[row].toSpliced(script.textColumn, 1),
    ...[rowNumbers[row], question, answer, words, rounded(specificity), note, modelId],
  ]);
}

export function scoredPair(
  { question, answer }: Exchange,
  { specificity, words, note }: Omit<ScoredPair, 'row' | 'question' | 'answer'>,
): ScoredPair {
  return {
    row: answer.row,
    question: question.text,
    answer: answer.text,
    words,
    specificity,
    note,
  };
}

/** Null until the answers have been scored, as the settings now ask. */
function scoredPairs(
  { corpus, results }: Project,
  { utterance, adapt }: DialogueSettings,
): ScoredPair[] | null {
  const { answers } = results;
  if (answers?.utterance !== utterance || (answers.adapted !== null) !== adapt) return null;
  const exchanges = exchangesOf(corpus, utterance);
  // A release that splits sentences differently finds other pairs.
  if (exchanges.length !== answers.words.length) return null;
  return exchanges.map((exchange, index) => scoredPair(exchange, scoreAt(answers, index)));
}

export function dialogueFindings(
  project: Project,
  settings: DialogueSettings,
): DialogueFindings | null {
  const pairs = scoredPairs(project, settings);
  return (
    pairs && {
      ...compareFilters(pairs, settings.shortBelow),
      utterance: settings.utterance,
      isTimed: hasTimes(project.corpus),
      adapted: project.results.answers?.adapted ?? null,
    }
  );
}

export function keptPairRecords(
  project: Project,
  settings: DialogueSettings,
  remove: Filter['remove'],
): Records {
  const pairs = scoredPairs(project, settings) ?? [];
  const isKept = filterAtEqualSize(pairs, settings.shortBelow)[remove];
  const { answers, model } = project.results;
  const kept = pairs.filter((_, index) => isKept[index]);
  return {
    ...pairHeader(project.corpus),
    rows: pairRows(project.corpus, kept, (answers?.adapted ?? model).id),
  };
}
