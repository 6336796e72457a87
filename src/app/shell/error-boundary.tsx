import { Component, type ReactNode } from 'react';
import { messageOf } from '../../errors';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';

/** Keeps the rest of the page alive when one part fails to load or to render. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { problem?: string }> {
  override state: { problem?: string } = {};

  static getDerivedStateFromError(error: unknown): { problem: string } {
    return { problem: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.problem === undefined) return this.props.children;
    return (
      <Callout tone="error" actions={<Button onClick={() => location.reload()}>Reload</Button>}>
        This part of the page could not be shown. Your saved work is intact.
        <p className="small">{this.state.problem}</p>
      </Callout>
    );
  }
}
