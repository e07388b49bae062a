import { setting } from '../../base/diagnostics.js';
import { formatCount } from '../../base/format.js';
import { isRecord, valueAt } from '../../base/objects.js';
import { hasValues, isCardGame } from '../../deck/deck.js';
import { section } from '../../settings/keys.js';
import { couldBeClass, namesIfAlone, playerCount, withClass } from '../faces/players.js';
import { definePiece } from '../piece.js';
import { chart } from './chart.js';
import { gates } from './gates.js';
import { jobs } from './jobs.js';
import { SCORES_USE, SCORE_KEYS, SCORE_WORDS, type ScoredDeck, type Scores } from './keys.js';
import { pad } from './pad.js';
import { slips } from './slips.js';
import type { Style } from './style.js';
import { survey } from './survey.js';
import { scoresTexts } from './texts.js';

const STYLES: Record<NonNullable<Scores['style']>, Style> = {
  gates,
  table: slips,
  pad,
  chart,
  jobs,
  survey,
};

/** Unless one is named, it is the style that the other keys are for. */
function styleOf(deck: ScoredDeck): Style {
  const { scores } = deck;
  const isWritten = (name: string) => valueAt(deck.written, ['scores', name]) !== undefined;
  if (scores.style) return STYLES[scores.style];
  if (scores.cells !== 'plain') return chart;
  if (scores.categories ?? scores.playerColumns) return pad;
  if (hasValues(deck) || isWritten('columns')) return slips;
  return deck.faces.length === 0 && isWritten('rounds') ? pad : gates;
}

function withNames(deck: ScoredDeck): ScoredDeck {
  const style = styleOf(deck);
  // A survey of names is a vote among them.
  return style === survey
    ? deck
    : withClass(deck, style.takesAnyList && deck.sections.length === 0);
}

function countIn(deck: ScoredDeck): number {
  return (styleOf(deck).count ?? playerCount)(withNames(deck));
}

function isIn(...styles: Style[]) {
  return (deck: ScoredDeck) => styles.includes(styleOf(deck));
}
const isTable = isIn(slips, pad, chart, jobs, survey);
const countsFaces = (deck: ScoredDeck) =>
  isIn(jobs, survey)(deck) && !deck.scores.categories && withNames(deck).faces.length > 0;
const chartsList = (deck: ScoredDeck) => isIn(chart)(deck) && withNames(deck) !== deck;
const showsFaces = (deck: ScoredDeck) =>
  countsFaces(deck) || (isIn(slips, pad)(deck) && hasValues(deck));
const followsKit = (deck: ScoredDeck) => isIn(gates)(deck) && !deck.scores.gates;

export const scores = definePiece({
  name: 'scores',
  label: 'Score sheets',
  about: 'Score sheets, charts and surveys',
  examples: [
    'scores kidscrabble --players "Ann,Ben"',
    'scores tally --categories "Birds,Eggs,Food" --per-sheet 4',
    'scores star-chart --players "Ann,Ben,Cy"',
    'scores reward-chart --players Ada --goal 30',
  ],
  keys: section(SCORE_KEYS),
  sample: '{ style: table, rounds: 8 }',
  words: SCORE_WORDS,
  uses: SCORES_USE,
  when: {
    'scores.gates': isIn(gates, survey),
    'scores.rounds': (deck) => isTable(deck) && !deck.scores.categories && !countsFaces(deck),
    // With no style named, each of these chooses one.
    'scores.cells': ({ scores: { style = 'chart' } }) => style === 'chart',
    'scores.playerColumns': ({ scores: { style = 'pad' } }) => style === 'pad',
    'scores.categories': ({ scores: { style } }) => style !== 'gates',
    'scores.columns': (deck) =>
      isIn(slips, jobs)(deck) ||
      (showsFaces(deck) && isIn(pad)(deck) && !deck.scores.playerColumns),
    'scores.goal': isIn(chart, jobs),
    'scores.totals': isIn(slips, pad, chart),
    'print.perSheet': isIn(pad, chart, jobs, survey),
    'print.turn': isTable,
    'print.marks': isIn(slips),
    players: isIn(gates, slips, pad, chart, jobs),
    listOf: (deck) => !isIn(survey)(deck) && couldBeClass(deck),
    symbols: (deck) => isIn(gates, slips)(deck) || (isIn(pad)(deck) && deck.faces.length > 0),
    colour: isTable,
    case: (deck) => showsFaces(deck) || withNames(deck) !== deck,
    vowels: showsFaces,
    colours: showsFaces,
    findPictures: (deck) => (countsFaces(deck) || chartsList(deck)) && deck.lacksPictures,
    cards: (deck) => followsKit(deck) && isCardGame(deck),
    tiles: (deck) => followsKit(deck) && !isCardGame(deck),
  },
  smallTypeHint: { larger: [setting('print.paper')], other: 'shorter text' },
  texts: scoresTexts,
  drawsEmoji: true,
  pictures: ({ scores: { categories = [] } }) =>
    categories.flatMap(({ picture: written }, at) =>
      written ? { written, path: ['scores', 'categories', at, 'picture'] } : [],
    ),
  isUsual: () => true,
  // The number of gates was meant for the deck's own letters, and is worked out again.
  withAlphabet: (own) => (isRecord(own) ? { ...own, gates: undefined } : own),
  // The notes of a file's totals speak of its own categories, and go with them.
  settle({ scores: own }, { written, originOf }) {
    const areReplaced =
      valueAt(written, ['scores', 'categories']) &&
      originOf('scores.categories')?.isOverride &&
      !originOf('scores.totals')?.isOverride;
    return areReplaced
      ? { scores: { ...own, totals: own.totals?.map(({ title }) => ({ title })) } }
      : {};
  },
  // A capital doesn't tell Ann from Teeth, and these two may have either down their side.
  prepare: (deck, wanted) => (isIn(chart, jobs)(deck) ? {} : namesIfAlone(deck, wanted)),
  count: countIn,
  describe(count, deck) {
    const inOneSet = countIn(deck);
    const one = styleOf(deck).describe(formatCount(inOneSet, 'player'));
    return count > inOneSet ? `${one} (${formatCount(count / inOneSet, 'set')})` : one;
  },
  contents: (deck, words) => styleOf(deck).contents(withNames(deck), words),
  draw: (deck, context) => styleOf(deck).draw(withNames(deck), context),
});
