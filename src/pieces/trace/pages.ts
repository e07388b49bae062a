// A page for each word, in the largest letters that suit it.
import { memoize } from '../../base/memoize.js';
import { column, row } from '../../boxes/index.js';
import type { Pages } from '../../drawing/artwork.js';
import { range, timesIn } from '../../drawing/geometry.js';
import { exercise, illustration, isIllustrated, type Word } from './exercise.js';
import { chooseHeight, fitsIn, heightOf, isWhole, largestHeight, settingOf } from './fit.js';
import type { Setting, Stage } from './fit.js';
import { GAP, SIZED_BY, bodyOf, pageOf, type Job } from './sheet.js';

export function pages(job: Job): Pages {
  const body = bodyOf(job);
  const side = Math.min(44, body.width / 4, body.height / 5);
  const fitsUnder = (aside: number) => fitsIn({ ...body, height: body.height - aside });
  const { words, given } = job;
  // All at once, so that a refusal offers a height that suits them all.
  if (given !== undefined) {
    const texts = words.map(({ text }) => text);
    chooseHeight(texts, fitsUnder(words.some(isIllustrated) ? side : 0), { given, most: given });
  }
  const draw = memoize((word: Word) => {
    const { text } = word;
    const aside = isIllustrated(word) ? side : 0;
    const isWholeIn = (width: number) => (height: number) =>
      isWhole(settingOf(text, width, height));
    const height = chooseHeight([text], fitsUnder(aside), {
      given,
      wished:
        largestHeight(22, 18, (one) => settingOf(text, body.width, one).places > 1) ??
        largestHeight(25, 14, isWholeIn(body.width)),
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
    return pageOf(column({ align: 'start', gap }, top, copies), job, word.heading);
  });
  return { kind: 'pages', pages: words.map(draw), sizedBy: SIZED_BY };
}

/** About a third of the turns are for writing alone. */
function practice({ places }: Setting, turns: number): Stage[][] {
  const dotted = turns - Math.max(1, Math.round(turns / 3));
  return range(turns).map((at) => Array<Stage>(places).fill(at < dotted ? 'dotted' : 'alone'));
}
