import type { DialogueFindings } from '../conversation';
import { ANSWER_WITHIN_SECONDS } from '../exchanges';
import { describeFilter } from '../filter';
import type { Overview } from '../overview';
import { RESAMPLES, RESAMPLING_SEED } from '../resampling';
import { GENERAL_BELOW } from '../summary';
import { counted, whole } from '../wording';
import type { Findings } from './findings';

export const REFERENCES = [
  'Ko, W.-J., Durrett, G. and Li, J. J. (2019). Domain Agnostic Real-Valued Specificity Prediction. AAAI.',
  'Gao, Y., Zhong, Y., Preoţiuc-Pietro, D. and Li, J. J. (2019). Predicting and Analyzing Language Specificity in Social Media Posts. AAAI. (The rated tweets that the bundled model “general” learned from.)',
];

/** A paragraph for a paper: the model, the counts, and every setting behind the findings. */
export function methodsParagraph({
  version,
  overview,
  groups,
  filter,
  dialogue,
}: Findings): string {
  return [
    ...scoring(version, overview),
    ...(groups ? comparing(groups, overview) : []),
    filter &&
      `In filtering, ${describeFilter(filter, `${filter.level}s`)}, which left ` +
        `${whole(filter.kept.count)} of ${whole(overview.counts[filter.level])}.`,
    ...(dialogue ? pairing(dialogue) : []),
  ]
    .filter(Boolean)
    .join(' ');
}

function scoring(version: string, overview: Overview): string[] {
  const { name, textColumn, documentColumn, counts, model, pending, unscored } = overview;
  const documents = documentColumn
    ? `, in ${counted(counts.document, 'document')} marked by “${documentColumn}”`
    : ', each taken as a document';
  const missing = [...unscored, ['scoring was stopped', pending] as const]
    .filter(([, count]) => count > 0)
    .map(([note, count]) => `${note}: ${whole(count)}`);
  return [
    `The column “${textColumn}” of ${name} (${counted(counts.row, 'row')}${documents}) was split ` +
      `into ${counted(counts.sentence, 'sentence')}.`,
    `Each was scored from 0 (general) to 1 (specific) with Particulars ${version}, which ` +
      'implements the network of Ko, Durrett and Li (2019), using the model ' +
      `“${model.name}” (id ${model.id}${model.parent ? `, adapted from ${model.parent}` : ''}).`,
    missing.length > 0
      ? `Sentences without a score were left out of all means (${missing.join('; ')}).`
      : '',
    `A row or document scores the mean of its sentences, and a score under ${GENERAL_BELOW} ` +
      'counts as general.',
  ];
}

function comparing(groups: NonNullable<Findings['groups']>, overview: Overview): string[] {
  const { column, level, comparison, difference } = groups;
  const [first, second] = difference?.groups ?? [];
  return [
    (column === overview.topics?.name && overview.topics.method) || '',
    `The ${level}s were grouped by “${column}”.`,
    `Intervals are 95% percentile bootstrap intervals from ${whole(RESAMPLES)} resamples of whole ` +
      `documents (seed ${RESAMPLING_SEED}), with no correction for multiple comparisons.`,
    first && second
      ? `The groups “${first.label}” (n = ${whole(first.count)}) and “${second.label}” ` +
        `(n = ${whole(second.count)}) were compared by least squares, alone and with the log of ` +
        'the word count as a covariate; Cohen’s d is the coefficient of the group over that ' +
        'regression’s residual standard deviation.'
      : '',
    comparison.trend
      ? `The trend is the least-squares slope on “${column}”, alone and with the log of the word ` +
        `count as a covariate. ${comparison.trend.assumption ?? ''}`.trim()
      : '',
  ];
}

function pairing(dialogue: DialogueFindings): string[] {
  const { utterance, isTimed, adapted, shortBelow, all, short } = dialogue;
  const unit = utterance === 'row' ? 'turn' : 'sentence';
  const scorer = adapted
    ? `that model adapted to them (id ${adapted.id}, seed ${adapted.settings.seed})`
    : 'the same model';
  return [
    `Following Ko, Durrett and Li (2019), a ${unit} ending in a question mark was paired with the ` +
      `next one if that was no question${isTimed ? ` and began within ${ANSWER_WITHIN_SECONDS} seconds` : ''}, ` +
      `which gave ${counted(all.texts, 'pair')}.`,
    `The answers were scored whole by ${scorer}.`,
    `Remove Short dropped answers of under ${shortBelow} words, and Remove General the least ` +
      `specific, until each kept ${whole(short.texts)}.`,
    'Distinct unigrams and bigrams describe the kept answers, not a model trained on them.',
  ];
}
