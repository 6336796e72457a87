import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from './button';

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Modal for as long as it is rendered. Focus then returns to where it came from. */
export function Dialog({ title, wide, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      className={wide ? 'dialog wide' : 'dialog'}
      aria-label={title}
      onClose={(event) => event.target === dialog.current && onClose()}
    >
      <div className="stack">
        <div className="dialog-title">
          <h2>{title}</h2>
          <Button variant="quiet" onClick={onClose}>
            Close
          </Button>
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps extends Omit<DialogProps, 'wide'> {
  /** The label of the button that goes ahead. */
  action: string;
  onConfirm: () => void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ action, onConfirm, children, ...dialog }: ConfirmProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      <div className="row">
        <Button
          variant="danger"
          onClick={() => {
            dialog.onClose();
            onConfirm();
          }}
        >
          {action}
        </Button>
        <Button onClick={dialog.onClose}>Cancel</Button>
      </div>
    </Dialog>
  );
}
