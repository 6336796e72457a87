import { useId, type ReactNode } from 'react';
import {
  COSINE_THRESHOLD,
  FEWEST_KNOWN_WORDS,
  MOST_UNKNOWN_PER_KNOWN,
} from '../../../paraphrase/verdict';
import type { Judgement, Rule } from '../../../paraphrase/verdict';
import { topTopic } from '../../../topics/inference';
import { METHOD_NAMES, type Method } from '../../../topics/settings';
import type { WindowSize } from '../../../topics/windows';
import { formatScore } from '../../ui/format';
import { SHORT_VERDICTS, VERDICT_SIGNS, VERDICT_WORDS } from '../words';
import { judgeAt, tintOf, windowsAt, type ModelReading } from './reading';

interface VerdictProps {
  models: ModelReading[];
  shown: ModelReading;
  size: WindowSize;
  rule: Rule;
  onMethod: (method: Method) => void;
}

export function VerdictBanner({ models, shown, size, rule, onMethod }: VerdictProps): ReactNode {
  const group = useId();
  const judgement = judgeAt(shown, size, rule);
  const { verdict } = judgement;
  return (
    <div className="verdict-banner">
      <div className="verdict" role="status">
        <span className={`verdict-sign ${verdict}`} aria-hidden>
          {VERDICT_SIGNS[verdict]}
        </span>
        <div>
          <h2>{VERDICT_WORDS[verdict]}</h2>
          <p className="muted">
            <Reason reading={shown} size={size} judgement={judgement} />
          </p>
        </div>
      </div>
      <fieldset className="methods">
        <legend className="visually-hidden">Topic model to show</legend>
        {models.map((reading) => {
          const { method } = reading.model.settings;
          return (
            <label key={method} className="method">
              <input
                type="radio"
                name={group}
                checked={reading === shown}
                onChange={() => onMethod(method)}
              />
              <MethodResult method={method} judgement={judgeAt(reading, size, rule)} />
            </label>
          );
        })}
      </fieldset>
    </div>
  );
}

interface ReasonProps {
  reading: ModelReading;
  size: WindowSize;
  judgement: Judgement;
}

function Reason({ reading, size, judgement }: ReasonProps): ReactNode {
  const windows = windowsAt(reading, size);
  if (judgement.note === 'repeated inference disagrees') {
    return `Independent fits of the model disagree. It leans towards ${SHORT_VERDICTS[judgement.guess].toLowerCase()} contexts.`;
  }
  if (judgement.note) {
    const [a, b] = windows.map(
      ({ knownWords, unknownWords }) => `${knownWords} of ${knownWords + unknownWords}`,
    );
    return `The model knows ${a} content words in A’s window and ${b} in B’s. It needs ${FEWEST_KNOWN_WORDS} in each, and one in ${MOST_UNKNOWN_PER_KNOWN + 1}. Widen the window, add text, or fit a model to this kind of text.`;
  }
  const topics = windows.map(({ mixtures }) => topTopic(mixtures[0]));
  const [aboutA, aboutB] = topics.map((topic) => (
    <span className={tintOf(reading, topic)}>{reading.topicNames[topic]}</span>
  ));
  return topics[0] === topics[1] ? (
    <>Around both, the text is mostly about {aboutA}.</>
  ) : (
    <>
      Around A the text is mostly about {aboutA}; around B, {aboutB}.
    </>
  );
}

/** The cosine on a line from 0 to 1, with a dot for each chain. */
function MethodResult({ method, judgement }: { method: Method; judgement: Judgement }): ReactNode {
  const { verdict, cosine, cosines, agreeing } = judgement;
  const at = (value: number): { left: string } => ({ left: `${100 * value}%` });
  return (
    <>
      <span className="row spread">
        <strong>{METHOD_NAMES[method]}</strong> <span>{SHORT_VERDICTS[verdict]}</span>
      </span>
      <span className="cosine">
        <span className="small muted">cosine</span> {formatScore(cosine)}
      </span>
      <span className="gauge" aria-hidden>
        <span className="threshold" style={at(COSINE_THRESHOLD)} />
        {cosines.map((value, chain) => (
          <span key={chain} className="dot" style={at(value)} />
        ))}
      </span>
      <span className="small muted">
        {cosines.length === 0 && 'No topics to compare'}
        {cosines.length === 1 && 'One fit, not repeated'}
        {cosines.length > 1 && `${agreeing} of ${cosines.length} fits agree`}
      </span>
    </>
  );
}
