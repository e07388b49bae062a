// A list whose entries can be added, moved and removed, without ever dropping the focus.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { capitalised } from '../../base/format.js';
import { once } from './inputs.js';

interface Props<Entry> {
  readonly entries: readonly Entry[];
  readonly onChange: (entries: Entry[]) => void;
  /** Such as "column 2". */
  readonly nameOf: (entry: Entry, at: number) => string;
  readonly isOrdered?: boolean;
  /** The controls under the list. */
  readonly adding: (add: (entry: Entry) => void) => ComponentChildren;
  /** `replace` puts several in its place, and goes to the last of them. */
  readonly children: (
    entry: Entry,
    set: (entry: Entry) => void,
    at: number,
    replace: (several: Entry[]) => void,
  ) => ComponentChildren;
}

const SHAPES = { up: 'M3 10l5-5 5 5', down: 'M3 6l5 5 5-5', remove: 'M4 4l8 8M12 4l-8 8' };

export function Entries<Entry>(props: Props<Entry>) {
  const { entries, onChange, nameOf, isOrdered = true, adding, children } = props;
  const root = useRef<HTMLDivElement>(null);
  const toFocus = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (toFocus.current) root.current?.querySelector<HTMLElement>(toFocus.current)?.focus();
    toFocus.current = undefined;
  });

  const change = (next: Entry[], selector: string) => {
    toFocus.current = `:scope > ${selector}`;
    onChange(next);
  };
  const entryAt = (at: number) => `.entry:nth-child(${at + 1})`;
  const splice = (at: number, removed: number, added: Entry[]) =>
    change(
      entries.toSpliced(at, removed, ...added),
      `${entryAt(at + added.length - 1)} :is(input, textarea)`,
    );
  const add = (entry: Entry) => splice(entries.length, 0, [entry]);
  const remove = (at: number) => {
    const next = Math.min(at, entries.length - 2);
    const selector = next < 0 ? '.adding :is(select, button)' : `${entryAt(next)} > * > .remove`;
    change(entries.toSpliced(at, 1), selector);
  };

  return (
    <div ref={root} class="entries">
      {entries.map((entry, at) => {
        const name = nameOf(entry, at);
        const mover = (way: 'up' | 'down', to: number) => {
          const other = entries[to];
          const move = () =>
            other !== undefined &&
            change(entries.with(at, other).with(to, entry), `${entryAt(to)} > * > .${way}`);
          return (
            <Tool
              does={way}
              label={`Move ${name} ${way}`}
              isOff={other === undefined}
              onUse={move}
            />
          );
        };
        return (
          <div key={at} class="entry">
            <div class="entry-head">
              <span>{capitalised(name)}</span>
              {isOrdered && entries.length > 1 && [mover('up', at - 1), mover('down', at + 1)]}
              <Tool does="remove" label={`Remove ${name}`} onUse={() => remove(at)} />
            </div>
            {children(
              entry,
              (next) => onChange(entries.with(at, next)),
              at,
              (several) => splice(at, 1, several),
            )}
          </div>
        );
      })}
      <div key="adding" class="adding row">
        {adding(add)}
      </div>
    </div>
  );
}

interface ToolProps {
  readonly does: keyof typeof SHAPES;
  readonly label: string;
  /** Not `disabled`, which would drop the focus. */
  readonly isOff?: boolean;
  readonly onUse: () => void;
}

function Tool({ does, label, isOff, onUse }: ToolProps) {
  return (
    <button class={`bare ${does}`} aria-label={label} aria-disabled={isOff} onClick={once(onUse)}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={SHAPES[does]} />
      </svg>
    </button>
  );
}
