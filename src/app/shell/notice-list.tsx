import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import { dismiss, useNotices, type NoticeAction } from '../ui/notices';

const DISMISS: NoticeAction = { label: 'Dismiss', run: () => undefined };

export function NoticeList(): ReactNode {
  const { notices } = useNotices();
  return (
    <section className="notices stack tight" aria-label="Notices" aria-live="polite">
      {notices.map(({ message, tone, actions }) => (
        <Callout
          key={message}
          tone={tone}
          actions={[...actions, DISMISS].map((action) => (
            <Button
              key={action.label}
              variant={action === DISMISS ? 'quiet' : undefined}
              onClick={() => {
                dismiss(message);
                action.run();
              }}
            >
              {action.label}
            </Button>
          ))}
        >
          {message}
        </Callout>
      ))}
    </section>
  );
}
