// What the page has to say of something that was done, and of work that is not being kept.
import { useEffect, useRef } from 'preact/hooks';
import { act, notice, session, watch } from '../browser/live.js';
import type { Notice } from '../state/state.js';
import { DiagnosticList } from './diagnostics.js';

const NOTICE_MS = 10_000;
const UNDO: Notice['buttons'] = [
  { label: 'Take that back', does: { type: 'travel', from: 'past' } },
];

const TROUBLES: Readonly<Record<string, string>> = {
  QuotaExceededError:
    "This browser's store is full, so your latest changes will be gone when the page is closed.",
  VersionError:
    'A newer letterdeck has work stored in this browser. That is left as it is, so nothing that you do here is remembered.',
  SecurityError: "This browser doesn't let the page remember anything.",
};
const OTHER_TROUBLE = "Your latest changes aren't stored yet. The page keeps trying.";

const trouble = watch(({ troubles }) => Object.values(troubles).find(Boolean));

export function StoreWarning() {
  const text = trouble.value && (TROUBLES[trouble.value] ?? OTHER_TROUBLE);
  return (
    <div role="alert">{text && <p class="fault">{text} To keep your work, press “Save”.</p>}</div>
  );
}

export function NoticeBox() {
  const shown = notice.value;
  const dismiss = () => session.set({ notice: undefined });
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (shown?.errors || shown?.link || shown?.buttons?.length) return undefined;
    const timer = setTimeout(
      () => box.current?.matches(':hover, :focus-within') || dismiss(),
      NOTICE_MS,
    );
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div aria-live="polite">
      {shown && (
        <div class="notice" ref={box}>
          <p>
            {shown.text}
            {(shown.canUndo ? UNDO : shown.buttons)?.map(({ label, does }) => (
              <button
                class="inline"
                onClick={() => (typeof does === 'function' ? does() : act(does))}
              >
                {label}
              </button>
            ))}
          </p>
          <DiagnosticList diagnostics={shown.errors ?? []} />
          {shown.link && (
            <input
              type="text"
              readOnly
              aria-label="The link"
              value={shown.link}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          )}
          <button class="bare close" aria-label="Dismiss" onClick={dismiss}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}
