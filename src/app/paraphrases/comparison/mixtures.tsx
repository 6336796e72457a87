import type { ReactNode } from 'react';
import { sum } from '../../../stats/moments';
import type { WindowSize } from '../../../topics/windows';
import { percent } from '../words';
import { tintOf, windowsAt, type ModelReading } from './reading';

/** The two mixtures as a mirrored bar chart, which is also a table of their numbers. */
export function Mixtures({
  reading,
  size,
}: {
  reading: ModelReading;
  size: WindowSize;
}): ReactNode {
  const { tinted, topicNames, model } = reading;
  const mixtures = windowsAt(reading, size).map(({ knownWords, mixtures: [shown] }) =>
    knownWords > 0 ? shown : null,
  );
  const rows = tinted.map((topic) => ({
    topic,
    name: topicNames[topic],
    shares: mixtures.map((mixture) => mixture && mixture[topic]),
  }));
  if (tinted.length < model.settings.topics) {
    const rest = (mixture: Float32Array): number =>
      sum(mixture.filter((_, topic) => !tinted.includes(topic)));
    const shares = mixtures.map((mixture) => mixture && rest(mixture));
    rows.push({ topic: -1, name: 'other topics', shares });
  }

  return (
    <div className="stack tight">
      <h3 className="eyebrow">Topics of the two windows</h3>
      <table className="mixtures" aria-label="Share of each topic in the two windows">
        <thead>
          <tr>
            <th scope="col">A</th>
            <th scope="col">
              <span className="visually-hidden">Topic</span>
            </th>
            <th scope="col">B</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ topic, name, shares: [a, b] }) => (
            <tr key={topic} className={tintOf(reading, topic).replace('tint ', '')}>
              <Bar share={a} />
              <th scope="row">
                <span className={tintOf(reading, topic)}>{name}</span>
              </th>
              <Bar share={b} />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Bar({ share }: { share: number | null }): ReactNode {
  return (
    <td>
      <div className="bar-track">
        <span className="bar" style={{ width: `calc((100% - 2.5rem) * ${share ?? 0})` }} />
        <span className="small muted">{share === null ? '–' : percent(share)}</span>
      </div>
    </td>
  );
}
