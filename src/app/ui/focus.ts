/**
 * A ref for a panel that takes the place of the button which summoned it. Without it, the keyboard
 * would be sent back to the top of the page. It never takes the focus from something in use.
 */
export function focusOnMount(panel: HTMLElement | null): void {
  const active = document.activeElement;
  if (!panel || (active !== document.body && !active?.matches(':disabled'))) return;
  panel.focus({ preventScroll: true });
  panel.scrollIntoView({ block: 'nearest' });
}
