// The main button, what it would give, and whatever the page has to say.
import { computed, useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { formatCount } from '../../base/format.js';
import {
  areSheetsOld,
  awaitedPart,
  errors,
  previewer,
  progress,
  reprint,
  session,
  setKey,
  sheets,
  start,
  task,
  work,
} from '../browser/live.js';
import { downloadSheets, openToPrint } from '../browser/output.js';
import type { Proof } from '../messages.js';
import { LISTS } from '../model/deck.js';
import { START } from '../model/start.js';
import { makeFile, onlyIn, type Delivery } from '../session/output.js';
import { goTo, goToQuestion } from './anchors.js';
import { isPinned } from './desk.js';
import { DiagnosticList } from './diagnostics.js';
import { Unfetched, WayRound, doingOf } from './fetching.js';
import { LIST_VIEWS } from './list-view.js';
import { NoticeBox, StoreWarning } from './notice.js';

/** Anything quicker is over before a progress bar could be read. */
const LONG_MS = 400;

const asked = computed(() => LISTS.find((name) => LIST_VIEWS[name].value.question));
const isRunning = computed(() => previewer.shown.value.startedAt !== undefined);
const make = (kind: 'download' | 'print' | 'zip', give: Delivery['give']) => () =>
  void makeFile(work, kind, { give, ask: goToQuestion });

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
  const isOld = areSheetsOld.value && !asked.value;
  const cannotPrint = isOld || awaitedPart.value !== undefined;
  const cutter = sheets.value?.cutter;
  return (
    <section class="bar" aria-label="Printing" ref={bar}>
      <NoticeBox />
      <StoreWarning />
      <Unfetched download={awaitedPart.value}>{!task.value && <WayRound />}</Unfetched>
      <div role="status">
        {onlyIn(reprint.value) && (
          <p class="note">
            The next {cutter ? 'zip' : 'PDF'} has only <b>{reprint.value}</b>.{' '}
            <button class="inline" onClick={() => session.set({ reprint: '' })}>
              Print them all
            </button>
          </p>
        )}
        {start.value > 1 && !isOld && sheets.value?.used.includes(START) && (
          <p class="note">
            The first sheet starts at <b>place {start.value}</b>.{' '}
            <button class="inline" onClick={() => setKey(START, 1)}>
              Use a whole sheet
            </button>
          </p>
        )}
        <div class="advice">
          <DiagnosticList diagnostics={isOld ? [] : (sheets.value?.advice ?? [])} />
        </div>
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
        {cutter !== 'cricut' && (
          <button disabled={cannotPrint} onClick={make('print', openToPrint)}>
            Open to print
          </button>
        )}
        <button
          class="main"
          disabled={cannotPrint}
          onClick={make(cutter ? 'zip' : 'download', downloadSheets)}
        >
          {cutter ? 'Download zip' : 'Download PDF'}
        </button>
      </div>
    </section>
  );
}

function State() {
  const isBusy = useDelayed(task.value !== undefined);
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
  const busy = isBusy ? task.value : undefined;
  const download = busy || isDrawing ? awaitedPart.value : undefined;
  const cancel = () => {
    download?.cancel();
    (busy ? work : previewer).cancel();
  };
  const working = (doing: string, share?: number) => [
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
  if (download?.hasFailed) return [`Waiting for ${download.part.about}`, action('Cancel', cancel)];
  if (download) return working(doingOf(download), download.share.value);
  if (busy) return working(busy.doing, busy.share);
  if (isDrawing) return working('Drawing the sheets');
  if (progress.value === 'cancelled')
    return ['Stopped', action('Draw them again', () => previewer.refresh())];
  const list = asked.value;
  if (list) return ['A question about your list', action('Show me', () => goToQuestion(list))];
  if (errors.value.length > 0) return ['Something needs mending', action('Show me', () => goTo())];
  if (!sheets.value) return [];
  const { count, paper } = sheets.value;
  return [`${formatCount(count, 'sheet')} of ${paper}`, howToPrint(sheets.value)];
}

function howToPrint({ flip, cutter, advice }: Proof): string {
  if (cutter === 'cricut')
    return 'The zip has PNGs to print from Cricut Design Space, and a PDF of any other pages.';
  const oneSide = advice.some(({ code }) => code === 'refeed') ? ' One side at a time.' : '';
  const sides = flip ? ` Two-sided, flipped on the ${flip} edge.` : oneSide;
  const cuts = cutter ? ' The zip has the PDF, and DXFs to cut by.' : '';
  return `Print at 100%, not “fit to page”.${sides}${cuts}`;
}
