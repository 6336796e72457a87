import { uniqueNames } from '../corpus/columns';
import type { Table } from '../corpus/table';
import type { Cell } from '../corpus/write';
import { columnsByName } from '../paraphrase/columns';
import type { Evaluation } from '../paraphrase/evaluation';
import type { JudgingOptions } from '../paraphrase/judging';
import type { PairSet } from '../paraphrase/pair-set';
import { FINDING_COLUMNS, findingCells, FLAG_COLUMNS } from '../paraphrase/report';
import type { PairRecord } from '../paraphrase/records';

/* The records and the summary that `pairs` writes. */

export interface ModelIds {
  topicModel: string;
  model: string;
}

interface PairLayout {
  columns: string[];
  jsonColumns: string[];
  cells: (record: PairRecord, ids: ModelIds) => Cell[];
}

const RESULT_COLUMNS = ['verdict', 'guess', 'note', ...FINDING_COLUMNS, 'topicModel', 'model'];

/** A table's own columns, or for a corpus the two texts and where they stand. */
function origin({ source, corpus }: PairSet, table: Table): PairLayout {
  if (source === 'table') {
    const sides = ['a', 'b'].map(columnsByName(table));
    const names = uniqueNames(table.columns, RESULT_COLUMNS);
    const columns = names.map((name, index) => ['a', 'b'][sides.indexOf(index)] ?? name);
    return {
      columns,
      jsonColumns: columns.filter((_, index) => table.jsonColumns.includes(table.columns[index])),
      cells: ({ rows }) => table.rows[corpus.documentOf[rows[0]] / 2],
    };
  }
  const { text, translation } = corpus;
  const named = (['document', 'topic', 'subtopic'] as const).filter((name) => corpus[name]);
  const shared = source === 'pivot' ? ['translation'] : [];
  return {
    columns: [
      'a',
      'b',
      ...shared,
      ...['row', ...named].flatMap((name) => [`${name}A`, `${name}B`]),
    ],
    jsonColumns: [],
    cells: ({ rows: [a, b] }) => {
      const cells: Cell[] = [text[a], text[b], ...shared.map(() => translation![a]), a + 1, b + 1];
      for (const name of named) cells.push(corpus[name]![a], corpus[name]![b]);
      return cells;
    },
  };
}

export function pairLayout(set: PairSet, table: Table): PairLayout {
  const { columns, jsonColumns, cells } = origin(set, table);
  return {
    columns: [...columns, ...RESULT_COLUMNS],
    jsonColumns: [...jsonColumns, ...FLAG_COLUMNS],
    cells: (record, ids) =>
      cells(record, ids).concat(
        [record.verdict, record.guess, record.note],
        findingCells(record.cosine, record.wording, record.direction),
        [ids.topicModel, ids.model],
      ),
  };
}

/** A measure is present only where the file has the labels for it. */
export function pairSummary(
  { pairs, verdicts, labelled, measures, direction }: Evaluation,
  { source, pairCount }: PairSet,
  { window, rule }: JudgingOptions,
  ids: ModelIds,
): object {
  const hasBothLabels = labelled.dependent > 0 && labelled.topic > 0;
  const known = (of: Evaluation['measures']['topics']): object => ({
    ...(labelled.topic + labelled.subtopic > 0 && {
      kappa: {
        ...(labelled.topic > 0 && { topic: of.kappa.topic }),
        ...(labelled.subtopic > 0 && { subtopic: of.kappa.subtopic }),
      },
    }),
    ...(labelled.dependent > 0 && { errorRate: of.errorRate, dependentCaught: of.dependentCaught }),
    ...(hasBothLabels && { correctedErrorRate: of.correctedErrorRate }),
  });
  const hasDirections = labelled.moreSpecific > 0;
  const hasVerdictLabels = labelled.topic + labelled.subtopic + labelled.dependent > 0;
  return {
    pairs,
    pairsFound: pairCount,
    source,
    window,
    rule,
    ...ids,
    verdicts,
    arrows: direction.arrows,
    ...known(measures.topics),
    ...(hasDirections && { directionAccuracy: direction.accuracy }),
    baselines: {
      ...(hasVerdictLabels && {
        allSame: known(measures.allSame),
        allDifferent: known(measures.allDifferent),
        overlap: known(measures.overlap),
      }),
      ...(hasDirections && { longerSide: { directionAccuracy: direction.longerSide } }),
    },
  };
}
