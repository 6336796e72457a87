import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { Field } from '../ui/fields';

const LONGEST_NAME = 80;

interface NameFormProps {
  name: string;
  /** The label of the button that submits. */
  action: string;
  onSubmit: (name: string) => void;
  /** Further buttons. */
  children?: ReactNode;
}

export function NameForm({ name, action, onSubmit, children }: NameFormProps): ReactNode {
  const [typed, setTyped] = useState(name);
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(typed.trim() || name);
      }}
    >
      <Field label="Model name">
        {(attributes) => (
          <input
            {...attributes}
            size={30}
            maxLength={LONGEST_NAME}
            spellCheck={false}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
      </Field>
      <Button type="submit" variant="primary">
        {action}
      </Button>
      {children}
    </form>
  );
}
