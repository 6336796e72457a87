import type { ReactNode } from 'react';
import { histogram } from '../../stats/histogram';
import { mean } from '../../stats/moments';
import { NameForm } from '../models/name-form';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import { focusOnMount } from '../ui/focus';
import { excerpt, formatChange, formatScore, plural } from '../ui/format';
import { ScoreBadge } from '../ui/heat';
import { Section } from '../ui/page';
import { Distribution } from './distribution';
import { closeOutcome, keepOutcome, type Outcome, type Shift } from './training';

const MOVERS_SHOWN = 6;

const sizeOf = ({ before, after }: Shift): number => Math.abs(after - before);

function Movers({ shifts }: { shifts: Shift[] }): ReactNode {
  const movers = shifts.toSorted((one, other) => sizeOf(other) - sizeOf(one));
  return (
    <table className="movers" aria-label="The sentences that moved most">
      <thead>
        <tr>
          <th>The sentences that moved most</th>
          <th className="number">Before</th>
          <th className="number">After</th>
          <th className="number">Change</th>
        </tr>
      </thead>
      <tbody>
        {movers.slice(0, MOVERS_SHOWN).map(({ text, before, after }) => (
          <tr key={text}>
            <td className="prose">{excerpt(text)}</td>
            <td className="number">
              <ScoreBadge score={before} />
            </td>
            <td className="number">
              <ScoreBadge score={after} />
            </td>
            <td className="number small">{formatChange(after - before)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Decision({ outcome }: { outcome: Outcome }): ReactNode {
  if (outcome.isKept) {
    return (
      <div ref={focusOnMount} tabIndex={-1}>
        <Callout actions={<Button onClick={closeOutcome}>Adapt again</Button>}>
          Kept as “{outcome.after.name}”. <a href="#/score">Score some text with it.</a>
        </Callout>
      </div>
    );
  }
  return (
    <NameForm
      name={outcome.after.name}
      action="Keep this model"
      onSubmit={(name) => void keepOutcome(outcome, name)}
    >
      <Button onClick={closeOutcome}>Discard</Button>
    </NameForm>
  );
}

export function OutcomePanel({ outcome }: { outcome: Outcome }): ReactNode {
  const { shifts, after: model } = outcome;
  const before = shifts.map((shift) => shift.before);
  const after = shifts.map((shift) => shift.after);
  const shared = {
    settings: model.settings,
    ceiling: Math.max(...histogram(before), ...histogram(after)),
  };
  const stopped = model.summary.stoppedEarly
    ? `Stopped after ${plural(model.summary.steps, 'step')}. `
    : '';
  return (
    <div className="card" ref={focusOnMount} tabIndex={-1}>
      <Section
        title="Before and after"
        lead={
          `${stopped}The scores changed by ${formatScore(mean(shifts.map(sizeOf)), 3)} on average, ` +
          `over ${plural(shifts.length, 'sentence')} of your text. Only ratings can tell whether ` +
          'they now agree more with people.'
        }
      >
        <div className="columns loose">
          {Object.entries({ Before: before, After: after }).map(([name, scores]) => (
            <div key={name} className="stack tight">
              <h3 className="eyebrow">{name}</h3>
              <Distribution {...shared} name={name} scores={scores} />
            </div>
          ))}
        </div>
        <Movers shifts={shifts} />
        <Callout tone="warning">
          Adapting pulls any corpus toward the reference mean. Corpora that you want to compare must
          share one model: do not adapt to each in turn.
        </Callout>
        <Decision outcome={outcome} />
      </Section>
    </div>
  );
}
