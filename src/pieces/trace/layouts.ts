// The three ways to lay words out for tracing.
import { max } from 'd3-array';
import { setting } from '../../base/diagnostics.js';
import type { Size } from '../../base/lengths.js';
import { memoize } from '../../base/memoize.js';
import { column, cutoutsOf, flow, render, row, setMark, stack } from '../../boxes/index.js';
import type { Box } from '../../boxes/index.js';
import type { Artwork, Room } from '../../drawing/artwork.js';
import { range, timesIn } from '../../drawing/geometry.js';
import { CLEAR } from '../cards/sizes.js';
import { nameplate } from '../faces/players.js';
import { requirePageSize } from '../piece.js';
import { chooseHeight, exercise, heightOf, illustration, isIllustrated } from './exercise.js';
import { largestHeight, settingOf, turnsFor } from './exercise.js';
import type { Desk, Setting, Stage, Word } from './exercise.js';
import { TRACE_WORDS } from './keys.js';

export interface Job extends Desk {
  /** A word is listed for each of its copies. */
  readonly words: readonly Word[];
  /** With those that aren't printed, so that a reprint matches its set. */
  readonly allWords: readonly Word[];
  readonly given: number | undefined;
  readonly title: string;
  /** Each word is a child's own name, so no page asks for one. */
  readonly areNames: boolean;
  readonly room: Room;
}

const LEAST_PAGE = { width: 80, height: 100 };
const HEAD = 21;
const GAP = 4;
const SIZED_BY = [setting('trace.height')];

function fitsIn({ width, height }: Size) {
  return (text: string, letters: number) => {
    const set = settingOf(text, width, letters);
    return set.places > 0 && heightOf(set) <= height;
  };
}

function bodyOf({ room }: Job): Size {
  requirePageSize(LEAST_PAGE, room);
  return { width: room.page.width, height: room.page.height - HEAD };
}

function pageOf(body: Box, { title, areNames, theme, room }: Job) {
  const text = theme.words.with(TRACE_WORDS).say('traceHelp');
  const plate = nameplate({ hue: theme.hue('ink') }, 9, theme);
  const head = column(
    { height: HEAD, align: 'start', gap: 1 },
    row(
      { height: 10, gap: GAP },
      { text: title, style: 'title', align: 'start' },
      setMark(2.4),
      !areNames && { ...plate, width: room.page.width * 0.36 },
    ),
    { text, style: 'note', align: 'start', height: 8, width: room.page.width * 0.62, at: 'start' },
  );
  return render(column({}, head, body), room.page, theme);
}

/** A line or two for each word, with its picture. */
export function rows(job: Job): Artwork {
  const { words, allWords, given, theme } = job;
  const body = bodyOf(job);
  const aside = allWords.some(isIllustrated) ? Math.min(24, body.width / 6) : 0;
  const width = body.width - (aside && aside + GAP);
  const texts = allWords.map(({ text }) => text);
  const twice = (height: number) => texts.every((text) => settingOf(text, width, height).places > 1);
  const height = chooseHeight(texts, fitsIn({ width, height: body.height }), {
    given,
    wished: largestHeight(16, 12, twice),
    most: 14,
  });
  const boxes = words.map((word) => {
    const set = settingOf(word.text, width, height);
    return row(
      { height: heightOf(set), gap: GAP, margin: [2, 0, 0], isFromRight: false },
      aside > 0 && illustration(word, aside, { at: 'top', height: Math.max(set.pitch, Math.min(heightOf(set), aside * 1.3)) }),
      exercise(word, set, turnsFor(set), job),
    );
  });
  const pages = flow(boxes, body, theme).map((one) => pageOf(one, job));
  return { kind: 'pages', pages, sizedBy: SIZED_BY };
}

/** A page for each word, in the largest letters that suit it. */
export function pages(job: Job): Artwork {
  const body = bodyOf(job);
  const side = Math.min(44, body.width / 4, body.height / 5);
  const draw = memoize((word: Word) => {
    const { text } = word;
    const aside = isIllustrated(word) ? side : 0;
    const isWhole = (width: number) => (height: number) => {
      const { places, lines } = settingOf(text, width, height);
      return places > 0 && lines.length === 1;
    };
    const height = chooseHeight([text], fitsIn({ ...body, height: body.height - aside }), {
      given: job.given,
      wished: largestHeight(22, 14, isWhole(body.width)),
      most: 16,
    });
    const set = settingOf(text, body.width, height);

    // The model is larger than the copies where there is room, and has its picture beside it.
    const beside = body.width - (aside && aside + GAP);
    const largest = Math.min(40, ((body.height - heightOf(set, 3)) * height) / set.pitch);
    const large = largestHeight(largest, Math.ceil(height), isWhole(beside));
    const modelSet = large ? settingOf(text, beside, large) : set;
    const model = exercise(word, modelSet, [['model']], job);
    const picture = aside > 0 && illustration(word, aside, { height: aside });
    const topHeight = large ? Math.max(modelSet.pitch, aside) : heightOf(set, 1) + aside;
    const top = (large ? row : column)({ height: topHeight, gap: large && GAP, isFromRight: false }, picture, model);

    const turns = timesIn(body.height - topHeight, heightOf(set, 1));
    const copies = exercise(word, set, practice(set, turns), job);
    return pageOf(column({ align: 'start' }, top, copies), job);
  });
  return { kind: 'pages', pages: job.words.map(draw), sizedBy: SIZED_BY };
}

/** About a third of the turns are for writing alone. */
function practice({ places }: Setting, turns: number): Stage[][] {
  const dotted = turns - Math.max(1, Math.round(turns / 3));
  return range(turns).map((at) => Array<Stage>(places).fill(at < dotted ? 'dotted' : 'alone'));
}

/** Cards of one size, to laminate and wipe. They are two abreast where the words allow. */
export function cards(job: Job): Artwork {
  const { allWords, given, theme } = job;
  const { width: across, height: down } = job.room.page;
  requirePageSize(LEAST_PAGE, job.room);
  const edge = CLEAR + 3;
  const aside = allWords.some(isIllustrated) ? Math.min(26, across / 7) : 0;
  const roomIn = (width: number) => width - 2 * edge - (aside && aside + GAP);
  const texts = allWords.map(({ text }) => text);
  const areWhole = (width: number) => (height: number) =>
    texts.every((text) => {
      const { places, lines } = settingOf(text, roomIn(width), height);
      return places > 0 && lines.length === 1;
    });
  const width = areWhole(across / 2)(given ?? 15) ? across / 2 : across;
  const letters = chooseHeight(texts, fitsIn({ width: roomIn(width), height: down - 2 * edge }), {
    given,
    wished: largestHeight(15, 12, areWhole(width)),
    most: 14,
  });
  const setFor = memoize((text: string) => settingOf(text, roomIn(width), letters));
  const height = (max(texts, (text) => heightOf(setFor(text))) ?? 0) + 2 * edge;
  const size = { width, height: Math.max(height, aside + 2 * edge) };
  const mark = setMark(2, { at: 'bottom end', margin: CLEAR - 0.6, setMark: 'onColour' });
  const boxes = job.words.map((word) => {
    const set = setFor(word.text);
    const turns = timesIn(size.height - 2 * edge, heightOf(set, 1));
    const panel = row(
      { margin: CLEAR, padding: edge - CLEAR, gap: GAP, radius: 4, paint: { stroke: word.hue.strong, weight: theme.weights.frame } },
      aside > 0 && illustration(word, aside),
      exercise(word, set, turnsFor(set, turns), job),
    );
    return stack({ isFromRight: false }, panel, mark);
  });
  const howToPlay = theme.words.with(TRACE_WORDS).say('traceHelp');
  return { ...cutoutsOf(boxes, size, theme), sizedBy: SIZED_BY, fillsPage: true, howToPlay };
}
