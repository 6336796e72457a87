import { useId, type KeyboardEvent, type ReactNode } from 'react';

interface TabsProps<Tab extends string> {
  label: string;
  names: Record<Tab, string>;
  value: Tab;
  onChange: (tab: Tab) => void;
  /** The panel of the chosen tab. */
  children: ReactNode;
}

export function Tabs<Tab extends string>({
  label,
  names,
  value,
  onChange,
  children,
}: TabsProps<Tab>): ReactNode {
  const id = useId();
  const tabs = Object.keys(names) as Tab[];

  function onKeyDown(event: KeyboardEvent): void {
    const at = tabs.indexOf(value);
    const target = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const next = (target + tabs.length) % tabs.length;
    onChange(tabs[next]);
    event.currentTarget.querySelectorAll('button')[next].focus();
  }

  return (
    <>
      <div className="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map((tab) => (
          <button
            key={tab}
            type="button"
            role="tab"
            aria-selected={tab === value}
            aria-controls={id}
            tabIndex={tab === value ? 0 : -1}
            onClick={() => onChange(tab)}
          >
            {names[tab]}
          </button>
        ))}
      </div>
      <div id={id} role="tabpanel" aria-label={names[value]} className="stack loose">
        {children}
      </div>
    </>
  );
}
