// The preview: the sheets that are in view, and the zoom.
import { signal, useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { capitalised } from '../../base/format.js';
import { INCH } from '../../base/lengths.js';
import { titleOf } from '../model/deck.js';
import {
  areSheetsOld,
  awaited,
  deck,
  firstSheets,
  product,
  progress,
  sheets,
  task,
} from '../browser/live.js';
import { ANCHORS } from './anchors.js';
import { deskLayout, fittedIn, type View } from './desk-layout.js';
import { DiagnosticsAt } from './diagnostics.js';
import { pieceLabel } from './format.js';
import { Sheet } from './sheet.js';

const ZOOMS = [0.3, 0.48, 0.7, 1, 1.5, 2, 3, 4];
const PIXELS_PER_MM = 96 / INCH;
/** As in style/layout.css. */
const PHONE = '(max-width: 799px)';

const inPixels = (lengths: object) =>
  Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, `${length}px`]));

/** On a phone, the sheets can be kept in view over the questions. */
export const isPinned = signal(false);

export function Desk() {
  const scroller = useRef<HTMLDivElement>(null);
  const view = useSignal<View>();
  const zoom = useSignal(1);
  const measure = () => {
    if (!scroller.current) return;
    const {
      clientWidth: width,
      clientHeight: height,
      scrollLeft: left,
      scrollTop: top,
    } = scroller.current;
    view.value = { width, height, left, top, isRow: matchMedia(PHONE).matches };
  };
  useLayoutEffect(() => {
    measure();
    // In the next frame, as on a phone the desk's own height follows from what is measured.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => scroller.current?.scrollTo(0, 0), [product.value, deck.value.id]);

  const last = firstSheets.value ?? sheets.value;
  // Dimmed, another deck's would pass for this one's.
  const shown = areSheetsOld.value && last?.deckId !== deck.value.id ? undefined : last;
  const layout =
    shown && view.value && deskLayout(shown.size, shown.pages.length, view.value, zoom.value);
  const zoomTo = (next = zoom.value) => {
    const desk = scroller.current;
    if (!desk) return;
    const across = (desk.scrollLeft + desk.clientWidth / 2) / desk.scrollWidth;
    const down = desk.scrollTop / desk.scrollHeight;
    const isAtStart = desk.scrollLeft === 0 && view.value?.isRow;
    zoom.value = next;
    requestAnimationFrame(() =>
      desk.scrollTo(
        isAtStart ? 0 : across * desk.scrollWidth - desk.clientWidth / 2,
        down * desk.scrollHeight,
      ),
    );
  };
  const captionOf = (at: number) => {
    const { piece, place } = shown?.pages[at] ?? {};
    return `${piece ? (pieceLabel(piece) ?? product.value.title) : 'Keys and how to play'}, ${place}`;
  };
  const step = ZOOMS.indexOf(zoom.value);

  return (
    <section
      class={isPinned.value ? 'desk pinned' : 'desk'}
      aria-label="Preview"
      aria-busy={
        progress.value === 'working' || awaited.value.length > 0 || task.value !== undefined
      }
    >
      <div class="desk-top">
        <div>
          <b dir="auto">{shown?.title || titleOf(deck.value)}</b>
          <p>{capitalised((shown && sheets.value?.contents.join(' · ')) ?? '')}</p>
        </div>
        <div class="zoom" role="group" aria-label="Zoom">
          <button aria-label="Zoom out" onClick={() => zoomTo(ZOOMS[step - 1])}>
            −
          </button>
          <button title="Fit the sheets in view" onClick={() => zoomTo(1)}>
            {layout
              ? `${Math.round((100 * layout.sheet.width) / shown.size.width / PIXELS_PER_MM)}%`
              : 'Fit'}
            <span class="unseen">, fit in view</span>
          </button>
          <button aria-label="Zoom in" onClick={() => zoomTo(ZOOMS[step + 1])}>
            +
          </button>
        </div>
      </div>
      <div
        ref={scroller}
        class={areSheetsOld.value ? 'sheets old' : 'sheets'}
        role="group"
        aria-label="The sheets"
        tabIndex={0}
        onScroll={measure}
      >
        {layout && (
          <div style={inPixels(layout.whole)}>
            {layout.inView.map(({ at, ...place }) => (
              <figure key={at} style={inPixels({ ...place, width: layout.sheet.width })}>
                <Sheet
                  revision={shown.revision}
                  at={at}
                  caption={captionOf(at)}
                  style={inPixels(fittedIn(layout.sheet, shown.pages[at]?.size))}
                />
                <figcaption aria-hidden="true">{captionOf(at)}</figcaption>
              </figure>
            ))}
          </div>
        )}
      </div>
      <DiagnosticsAt anchor={ANCHORS.desk} />
    </section>
  );
}
