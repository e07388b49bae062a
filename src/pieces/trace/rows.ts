// A line or two for each word, with its picture.
import { flow, row } from '../../boxes/index.js';
import type { Pages } from '../../drawing/artwork.js';
import { exercise, illustration, isIllustrated } from './exercise.js';
import { GAP, SIZED_BY, bodyOf, pageOf, type Job } from './sheet.js';
import { chooseHeight, fitsIn, heightOf, largestHeight, settingOf, turnsFor } from './fit.js';

/** Heights of letters, where none is given. */
const ROWS = { usual: 15, small: 12 };

export function rows(job: Job): Pages {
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
