import { messageOf } from '../../errors';
import { FormatError } from '../../formats/container';
import { ConflictError, type SavedRecord } from '../../storage/record';
import { notifyError } from '../ui/notices';

/** Said once, because a blocked store would fail again at every keystroke. */
let lastProblem = '';

interface Kept<Value> {
  /** What is to be saved now. */
  current: () => Value | undefined;
  adopt: (value: Value | undefined) => void;
}

/** Loads a record at once, and returns a function that saves it. A failure offers a way on. */
export function keep<Value>(
  record: SavedRecord<Value>,
  { current, adopt }: Kept<Value>,
): { loaded: Promise<void>; save: () => void } {
  const load = (): Promise<void> => record.load().then(adopt).catch(report);
  const save = (overwrite = false): void =>
    void record.save(current(), { overwrite }).then(() => (lastProblem = ''), report);

  function report(error: unknown): void {
    const keepThis = { label: 'Save this version', run: () => save(true) };
    if (error instanceof ConflictError) {
      notifyError(error, keepThis, { label: 'Load the other', run: load });
    } else if (error instanceof FormatError) {
      notifyError(error, keepThis);
    } else if (messageOf(error) !== lastProblem) {
      lastProblem = messageOf(error);
      notifyError(error);
    }
  }
  return { loaded: load(), save: () => save() };
}
