import { create } from 'zustand';
import { messageOf } from '../../errors';
import { isCancellation } from '../../jobs/job';

export interface NoticeAction {
  label: string;
  run: () => unknown;
}

export interface Notice {
  message: string;
  tone: 'info' | 'warning' | 'error';
  actions: NoticeAction[];
}

const BRIEF_NOTICE_MS = 5000;

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

export function dismiss(message: string): void {
  useNotices.setState(({ notices }) => ({
    notices: notices.filter((notice) => notice.message !== message),
  }));
}

/** Shows a message over any view, once. Plain news goes by itself; the rest stays until read. */
export function notify(
  message: string,
  { tone = 'info', actions = [] }: Partial<Omit<Notice, 'message'>> = {},
): void {
  dismiss(message);
  useNotices.setState(({ notices }) => ({ notices: [...notices, { message, tone, actions }] }));
  if (tone === 'info' && actions.length === 0) setTimeout(() => dismiss(message), BRIEF_NOTICE_MS);
}

/** Reports anything but a cancellation, which the user asked for. */
export function notifyError(error: unknown, ...actions: NoticeAction[]): void {
  if (!isCancellation(error)) notify(messageOf(error), { tone: 'error', actions });
}
