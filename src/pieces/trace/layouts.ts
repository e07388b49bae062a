// The three ways to lay words out for tracing.
import { max } from 'd3-array';
import { setting } from '../../base/diagnostics.js';
import type { Size } from '../../base/lengths.js';
import { memoize } from '../../base/memoize.js';
import { onOneLine } from '../../base/text.js';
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
const HEAD = 14;
const FOOT = 6;
const GAP = 4;
/** Heights of letters, where none is given. */
const ROWS = { usual: 16, small: 12 };
const SIZED_BY = [setting('trace.height')];

function fitsIn({ width, height }: Size) {
  return (text: string, letters: number) => {
    const set = settingOf(text, width, letters);
    return set.places > 0 && heightOf(set) <= height;
  };
}

const isWhole = ({ places, lines }: Setting) => places > 0 && lines.length === 1;

function bodyOf({ room }: Job): Size {
  requirePageSize(LEAST_PAGE, room);
  return { width: room.page.width, height: room.page.height - HEAD - FOOT };
}

function pageOf(body: Box, { title, areNames, theme, room }: Job, name?: string) {
  const text = theme.words.with(TRACE_WORDS).say('traceHelp');
  const plate = nameplate({ hue: theme.hue('ink') }, 9, theme);
  const head = row(
    { height: HEAD - 4, margin: [0, 0, 4], gap: GAP },
    { text: (areNames && name) || title, style: 'title', align: 'start' },
    setMark(2.4),
    !areNames && { ...plate, width: room.page.width * 0.36 },
  );
  const foot: Box = { text, style: 'note', height: FOOT };
  return render(column({}, head, body, foot), room.page, theme);
}

/** A line or two for each word, with its picture. */
export function rows(job: Job): Artwork {
  const { words, allWords, given, theme } = job;
  const body = bodyOf(job);
  const aside = allWords.some(isIllustrated) ? Math.min(24, body.width / 6) : 0;
  const width = body.width - (aside && aside + GAP);
  const fits = fitsIn({ width, height: body.height });
  const goesTwice = (height: number) => (text: string) =>
    settingOf(text, width, height).places > 1 && fits(text, height);
  const texts = allWords.map(({ text }) => text);
  // Words that would take three lines share a smaller size.
  const usual = given ?? ROWS.usual;
  const long = texts.filter((text) => !goesTwice(usual)(text));
  const smaller = chooseHeight(long, fits, {
    given,
    wished: largestHeight(ROWS.usual, ROWS.small, (height) => long.every(goesTwice(height))),
    most: ROWS.small,
  });
  const boxes = words.map((word) => {
    const set = settingOf(word.text, width, goesTwice(usual)(word.text) ? usual : smaller);
    return row(
      { height: heightOf(set), gap: GAP, margin: [2, 0, 0], isFromRight: false },
      aside > 0 &&
        illustration(word, aside, {
          at: 'top',
          height: Math.max(set.pitch, Math.min(heightOf(set), aside * 1.3)),
        }),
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
    const isWholeIn = (width: number) => (height: number) =>
      isWhole(settingOf(text, width, height));
    const height = chooseHeight([text], fitsIn({ ...body, height: body.height - aside }), {
      given: job.given,
      wished: largestHeight(22, 14, isWholeIn(body.width)),
      most: 16,
    });
    const set = settingOf(text, body.width, height);

    // The model is larger than the copies where there is room, and has its picture beside it.
    const beside = body.width - (aside && aside + GAP);
    const largest = Math.min(40, ((body.height - heightOf(set, 3)) * height) / set.pitch);
    const large = largestHeight(largest, Math.ceil(height), isWholeIn(beside));
    const modelSet = large ? settingOf(text, beside, large) : set;
    const model = exercise(
      word,
      modelSet,
      [range(modelSet.places).map((at) => (at === 0 ? 'model' : 'dotted'))],
      job,
    );
    const picture = aside > 0 && illustration(word, aside, { height: aside });
    const topHeight = large ? Math.max(modelSet.pitch, aside) : heightOf(set, 1) + aside;
    const top = (large ? row : column)(
      { height: topHeight, gap: large && GAP, isFromRight: false },
      picture,
      model,
    );

    const turns = timesIn(body.height - topHeight, heightOf(set, 1));
    const spare = body.height - topHeight - heightOf(set, turns);
    const gap = Math.min(height / 3, spare / (turns * set.lines.length));
    const copies = exercise(word, set, practice(set, turns), job, gap);
    return pageOf(column({ align: 'start', gap }, top, copies), job, onOneLine(text));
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
  const areWhole = (width: number, height: number, tallest = Infinity) =>
    texts.every((text) => {
      const set = settingOf(text, roomIn(width), height);
      return isWhole(set) && heightOf(set) + 2 * edge <= tallest;
    });
  const width = areWhole(across / 2, given ?? 14) ? across / 2 : across;
  const perColumn = width < across ? 2 : 3;
  const letters = chooseHeight(texts, fitsIn({ width: roomIn(width), height: down - 2 * edge }), {
    given,
    wished: largestHeight(20, 12, (height) => areWhole(width, height, down / perColumn)),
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
      {
        margin: CLEAR,
        padding: edge - CLEAR,
        gap: GAP,
        radius: 4,
        paint: { stroke: word.hue.strong, weight: theme.weights.frame },
      },
      aside > 0 && illustration(word, aside),
      exercise(word, set, turnsFor(set, turns), job),
    );
    return stack({ isFromRight: false }, panel, mark);
  });
  const legend = theme.words.with(TRACE_WORDS).say('traceHelp');
  return { ...cutoutsOf(boxes, size, theme), sizedBy: SIZED_BY, fillsPage: true, legend };
}
