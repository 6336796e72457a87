import { useMemo, useState, type ReactNode } from 'react';
import { describeTopics, type Topic } from '../../../topics/model';
import { METHOD_NAMES, METHODS } from '../../../topics/settings';
import { Button } from '../../ui/button';
import { Field, Segmented } from '../../ui/fields';
import { excerpt, formatCount } from '../../ui/format';
import { Section } from '../../ui/page';
import { exportModel, renameTopic, useFits } from '../models';
import { changeNotes, useNotes } from '../notes';
import { percent } from '../words';
import type { Survey } from './store';

export function TopicSection({ survey }: { survey: Survey }): ReactNode {
  const { fits } = useFits();
  const method = useNotes((notes) => notes.method);
  const [chosen, setChosen] = useState(0);
  // The stored copy has the latest names.
  const own = fits.find((fit) => fit.model.id === survey.model.id)?.model;
  const model = own ?? survey.model;
  const topics = useMemo(() => describeTopics(model, 12), [model]);
  const index = Math.min(chosen, topics.length - 1);
  const { perplexity, unigramPerplexity } = model.summary;

  return (
    <Section
      title="Topics"
      lead={`${METHOD_NAMES[model.settings.method]} model ${model.id}. On words held out of its fit, its perplexity is ${formatCount(perplexity)}, against ${formatCount(unigramPerplexity)} without topics (lower is better). ${model.credit}`}
      actions={
        <>
          {(survey.source === 'bundled' || fits.length > 1) && (
            <Segmented
              label="Model for topics and pairs"
              hideLabel
              value={method}
              options={METHODS.map((value) => ({ value, label: METHOD_NAMES[value] }))}
              onChange={(value) => changeNotes({ method: value })}
            />
          )}
          <Button onClick={() => exportModel(model)}>Export the model</Button>
        </>
      }
    >
      <div className="topics">
        <fieldset className="topic-list">
          <legend className="visually-hidden">Topic</legend>
          {topics.map(({ name, share }, topic) => (
            <label key={topic}>
              <input
                type="radio"
                name="topic"
                checked={topic === index}
                onChange={() => setChosen(topic)}
              />
              <span className="name">{name}</span>
              <span className="share-bar" aria-hidden>
                <span style={{ width: percent(share / topics[0].share) }} />
              </span>
              <span className="small muted number">{percent(share)}</span>
            </label>
          ))}
        </fieldset>
        <TopicDetail
          key={`${model.id} ${index}`}
          topic={topics[index]}
          givenName={model.names[index]}
          passages={survey.passages[index]}
          onRename={own && ((name) => renameTopic(model.id, index, name))}
        />
      </div>
    </Section>
  );
}

interface TopicDetailProps {
  topic: Topic;
  givenName: string;
  passages: string[];
  /** Left out for a bundled model. */
  onRename?: (name: string) => void;
}

function TopicDetail({ topic, givenName, passages, onRename }: TopicDetailProps): ReactNode {
  return (
    <div className="card stack" role="group" aria-label={`Topic ${topic.name}`}>
      {onRename && (
        <Field label="Name of this topic">
          {(attributes) => (
            <input
              {...attributes}
              defaultValue={givenName}
              placeholder={topic.words.slice(0, 3).join(', ')}
              maxLength={60}
              onBlur={({ target }) => target.value !== givenName && onRename(target.value)}
              onKeyDown={({ key, currentTarget }) =>
                key === 'Enter' && onRename(currentTarget.value)
              }
            />
          )}
        </Field>
      )}
      <h3 className="eyebrow">Top words</h3>
      <ul className="top-words plain-list">
        {topic.words.map((word, rank) => (
          <li key={word}>
            <span className="prose">{word}</span>{' '}
            <span className="small muted">{(100 * topic.probabilities[rank]).toFixed(1)}%</span>
          </li>
        ))}
      </ul>
      <h3 className="eyebrow">Typical passages</h3>
      {passages.map((passage) => (
        <blockquote key={passage} className="passage prose" dir="auto">
          {excerpt(passage, 360)}
        </blockquote>
      ))}
      {passages.length === 0 && <p className="muted">No passage here is mainly about it.</p>}
    </div>
  );
}
