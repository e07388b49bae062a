// The main button, what it would give, and whatever the page has to say.
import { useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { formatCount } from '../../base/format.js';
import { isReprinting, reprint } from '../state/job.js';
import { question } from '../state/lists.js';
import { downloadPdf, openToPrint } from '../state/output.js';
import {
  areSheetsOld,
  cancelPreview,
  errors,
  isRunning,
  progress,
  refresh,
  sheets,
} from '../state/preview.js';
import { busy, toast } from '../state/toast.js';
import { undo } from '../state/undo.js';
import { taskWorker } from '../state/workers.js';
import { storeWarning } from '../store/warning.js';
import { goTo, goToQuestion } from './anchors.js';
import { isPinned } from './desk.js';
import { DiagnosticList } from './diagnostics.js';

/** Anything quicker is over before a progress bar could be read. */
const LONG_MS = 400;
const NOTICE_MS = 10_000;

function useDelayed(isSo: boolean): boolean {
  const hasLasted = useSignal(false);
  useEffect(() => {
    hasLasted.value = false;
    const timer = setTimeout(() => (hasLasted.value = isSo), LONG_MS);
    return () => clearTimeout(timer);
  }, [isSo]);
  return isSo && hasLasted.value;
}

export function Bar() {
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // The page leaves room for it, so that it hides no control that has the focus.
    const observer = new ResizeObserver(() =>
      requestAnimationFrame(() => {
        document.documentElement.style.setProperty('--bar', `${bar.current?.offsetHeight}px`);
        document
          .querySelector('.questions :is(textarea, [type=text]):focus')
          ?.scrollIntoView({ block: 'nearest' });
      }),
    );
    if (bar.current) observer.observe(bar.current);
    return () => observer.disconnect();
  }, []);
  const isOld = areSheetsOld.value && !question.value;
  return (
    <section class="bar" aria-label="Printing" ref={bar}>
      <ToastBox />
      <div role="alert">{storeWarning.value && <p class="fault">{storeWarning.value}</p>}</div>
      <div role="status">
        {isReprinting.value && (
          <p class="note">
            The next PDF has only <b>{reprint.value}</b>.{' '}
            <button class="inline" onClick={() => (reprint.value = '')}>
              Print them all
            </button>
          </p>
        )}
      </div>
      <div class="bar-row">
        <State />
        <button
          class="pin"
          aria-pressed={isPinned.value}
          onClick={() => (isPinned.value = !isPinned.value)}
        >
          Preview
        </button>
        <button disabled={isOld} onClick={() => void openToPrint(goToQuestion)}>
          Open to print
        </button>
        <button class="main" disabled={isOld} onClick={() => void downloadPdf(goToQuestion)}>
          Download PDF
        </button>
      </div>
    </section>
  );
}

function State() {
  const isBusy = useDelayed(busy.value !== undefined);
  const isDrawing = useDelayed(progress.value === 'working' && isRunning.value);
  const [text, detail] = stateOf(isBusy, isDrawing);
  return (
    <div class="state">
      <b role="status">{text}</b>
      <span>{detail}</span>
    </div>
  );
}

function stateOf(isBusy: boolean, isDrawing: boolean) {
  const action = (label: string, run: () => void) => (
    <button class="inline" onClick={run}>
      {label}
    </button>
  );
  const working = (doing: string, cancel: () => void, share?: number) => [
    `${doing}…`,
    <>
      <progress
        key={share === undefined}
        aria-label={doing}
        {...(share !== undefined && { value: share })}
      />{' '}
      {action('Cancel', cancel)}
    </>,
  ];
  if (isBusy && busy.value)
    return working(busy.value.doing, () => taskWorker.stop(), busy.value.share);
  if (isDrawing) return working('Drawing the sheets', cancelPreview);
  if (progress.value === 'cancelled') return ['Stopped', action('Draw them again', refresh)];
  if (question.value) return ['A question about your list', action('Show me', goToQuestion)];
  if (errors.value.length > 0) return ['Something needs mending', action('Show me', () => goTo())];
  if (!sheets.value) return [];
  const { count, paper, flip } = sheets.value;
  const sides = flip ? ` Two-sided, flipped on the ${flip} edge.` : '';
  return [
    `${formatCount(count, 'sheet')} of ${paper}`,
    `Print at 100%, not “fit to page”.${sides}`,
  ];
}

function ToastBox() {
  const shown = toast.value;
  const dismiss = () => (toast.value = undefined);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (shown?.errors || shown?.link || shown?.actions) return undefined;
    const timer = setTimeout(
      () => box.current?.matches(':hover, :focus-within') || dismiss(),
      NOTICE_MS,
    );
    return () => clearTimeout(timer);
  }, [shown]);
  const actions = [
    ...(shown?.canUndo ? [{ label: 'Take that back', run: () => void undo() }] : []),
    ...(shown?.actions ?? []),
  ];
  return (
    <div aria-live="polite">
      {shown && (
        <div class="notice" ref={box}>
          <p>
            {shown.text}
            {actions.map(({ label, run }) => (
              <button class="inline" onClick={run}>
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
