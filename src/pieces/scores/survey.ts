// A tally chart: a row for each thing to count, with gates to trace and a box for the total.
import type { Cell, Row, Table } from '../../boxes/table/model.js';
import { inset, rectOf, timesIn } from '../../drawing/geometry.js';
import { deckHue, nthHue, type Theme } from '../../theme/theme.js';
import { gatesIn } from './gate-marks.js';
import { gatesHeader } from './headers.js';
import { listedRows } from './headings.js';
import { SCORE_WORDS, type ScoredDeck } from './keys.js';
import { tablePages } from './pages.js';
import { PICTURE, SCALES, withFigures, type Pictured } from './pictures.js';
import type { Style } from './style.js';

/** Enough for a class of 30 to choose alike. */
const USUAL_GATES = 6;
/** The least place for a gate, and the air round them all. */
const GATE = { least: 14, padding: 1 };

export const survey: Style = {
  count: () => 1,
  describe: () => 'a survey',
  contents: (_, words) => words.say('kitSurvey'),
  draw(deck, context) {
    const { theme } = context;
    const counted = listedRows(deck, theme);
    const tables = (copies: keyof typeof SCALES) => [tableOf(counted, SCALES[copies], deck, theme)];
    const header = gatesHeader(theme.words.with(SCORE_WORDS).say('surveyHelp'));
    return tablePages({ tables, headers: [header], untitled: 'tally' }, deck, context);
  },
};

function tableOf(
  counted: readonly Pictured<Row>[],
  scale: number,
  deck: ScoredDeck,
  theme: Theme,
): Table {
  const words = theme.words.with(SCORE_WORDS);
  const hue = deckHue(deck, theme);
  const coloured = counted.map((row, at) =>
    row.kind ? row : { ...row, hue: row.hue ?? nthHue(theme, at) },
  );
  const rows = withFigures(coloured, PICTURE.large * scale, hue);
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
  return { rows, blocks, hue, isUnstriped: true };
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
