// Cards of one size, to laminate and wipe. They are two abreast where the words allow.
import { max } from 'd3-array';
import { memoize } from '../../base/memoize.js';
import { cutoutsOf, row, setMark, stack } from '../../boxes/index.js';
import type { Cutouts } from '../../drawing/artwork.js';
import { timesIn } from '../../drawing/geometry.js';
import { CLEAR } from '../cards/sizes.js';
import { requirePageSize } from '../piece.js';
import { exercise, illustration, isIllustrated } from './exercise.js';
import { chooseHeight, fitsIn, heightOf, isWhole, largestHeight, settingOf } from './fit.js';
import { turnsFor } from './fit.js';
import { TRACE_WORDS } from './keys.js';
import { GAP, LEAST_PAGE, SIZED_BY, type Job } from './sheet.js';

export function cards(job: Job): Cutouts {
  const { allWords, given, gap, theme } = job;
  const { width: across, height: down } = job.room.page;
  requirePageSize(LEAST_PAGE, job.room);
  const edge = CLEAR + 3;
  const aside = allWords.some(isIllustrated) ? Math.min(26, across / 7) : 0;
  const roomIn = (width: number) => width - 2 * edge - (aside && aside + GAP);
  const texts = allWords.map(({ text }) => text);
  const areWhole = (width: number, height: number, most = Infinity) =>
    texts.every((text) => {
      const set = settingOf(text, roomIn(width), height);
      return isWhole(set) && heightOf(set) + 2 * edge <= most;
    });
  const half = (across - gap) / 2;
  const width = areWhole(half, given ?? 14) ? half : across;
  const tallest = (down + gap) / (width === half ? 2 : 3) - gap;
  const letters = chooseHeight(texts, fitsIn({ width: roomIn(width), height: down - 2 * edge }), {
    given,
    wished: largestHeight(20, 12, (height) => areWhole(width, height, tallest)),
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
  return { ...cutoutsOf(boxes, size, theme), sizedBy: SIZED_BY, fillsPage: true, gap, legend };
}
