// A tally chart: a row for each thing to count, with gates to trace and a box for the total.
import { aroundEmoji } from '../../base/emoji.js';
import type { Picture } from '../../base/picture.js';
import type { Cell, Row, Table } from '../../boxes/table/model.js';
import type { Face } from '../../deck/face.js';
import { inset, range, rectOf, timesIn } from '../../drawing/geometry.js';
import { deckHue, nthHue, type Theme } from '../../theme/theme.js';
import { lookOf } from '../faces/look.js';
import { faceText } from '../faces/text.js';
import { gatesIn } from './gate-marks.js';
import { gatesHeader } from './headers.js';
import { rowOf, type Category } from './headings.js';
import { SCORE_WORDS, type ScoredDeck } from './keys.js';
import { tablePages } from './pages.js';
import type { Style } from './style.js';

/** Enough for a class of 30 to choose alike. */
const USUAL_GATES = 6;
/** The least place for a gate, and the air round them all. */
const GATE = { least: 14, padding: 1 };
const PICTURE = 22;
/** Of both, by the copies on a sheet. */
const SCALES = { 1: 1, 2: 0.8, 4: 0.58 };

type Counted = Row & { readonly picture?: Picture };

export const survey: Style = {
  count: () => 1,
  describe: () => 'a survey',
  contents: (_, words) => words.say('kitSurvey'),
  draw(deck, context) {
    const { theme } = context;
    const counted = countedIn(deck, theme);
    const tables = (copies: keyof typeof SCALES) => [tableOf(counted, SCALES[copies], deck, theme)];
    const header = gatesHeader(theme.words.with(SCORE_WORDS).say('surveyHelp'));
    return tablePages({ tables, header, untitled: 'tally' }, deck, context);
  },
};

function tableOf(
  counted: readonly Counted[],
  scale: number,
  deck: ScoredDeck,
  theme: Theme,
): Table {
  const words = theme.words.with(SCORE_WORDS);
  const hasPictures = counted.some(({ picture }) => picture);
  const rows = counted.map(({ picture, ...row }, at): Row => {
    if (row.kind) return row;
    const hue = row.hue ?? nthHue(theme, at);
    const figure = { size: PICTURE * scale, box: { picture, hue } };
    return { ...row, hue, figure: hasPictures ? figure : undefined };
  });
  const columns = [
    {
      title: words.say('tally'),
      cell: gatesCell(deck.scores.gates ?? USUAL_GATES, GATE.least * scale, theme),
    },
    {
      title: words.say('total'),
      cell: { width: Math.max(12, 16 * scale), share: 1.2, isTotal: true },
    },
  ];
  const blocks = [{ columns, totalsUnder: columns[1] }];
  return { rows, blocks, hue: deckHue(deck, theme), isUnstriped: true };
}

/** The categories; or else the deck's own words and pictures; or else rows to fill in. */
function countedIn(deck: ScoredDeck, theme: Theme): Counted[] {
  const { categories } = deck.scores;
  if (categories) return categories.map((category) => fromCategory(category, deck));
  if (deck.faces.length > 0) return deck.faces.map((face) => fromFace(face, deck, theme));
  return range(deck.scores.rounds).map(() => ({ isToWrite: true }));
}

/** An emoji at its start is its picture. */
function fromCategory(category: Category, { pictures }: ScoredDeck): Counted {
  const [before, emoji = '', ...rest] = aroundEmoji(category.title);
  const row = rowOf(category);
  const picture = before === '' && !row.kind ? pictures.get(emoji) : undefined;
  return picture ? { ...row, picture, title: rest.join('').trim() } : row;
}

function fromFace(face: Face, deck: ScoredDeck, theme: Theme): Counted {
  const look = lookOf(face, deck, theme);
  const { text } = faceText(face, deck);
  const picture = deck.pictures.get(face.picture ?? text);
  const title = face.picture || !picture ? text : '';
  const hue = look.hasOwnColour ? look.hue : undefined;
  return { title, note: face.caption, isToWrite: !title && !picture, picture, hue };
}

function gatesCell(count: number, least: number, theme: Theme): Cell {
  const air = 2 * GATE.padding;
  return {
    width: Math.min(count, 3) * least + air,
    share: 5,
    heightAt: (width) => Math.ceil(count / Math.max(1, timesIn(width - air, least))) * least + air,
    holds: (hue, room) => ({
      ...gatesIn(inset(rectOf(room), GATE.padding), count, count, hue, theme),
      padding: GATE.padding,
    }),
  };
}
