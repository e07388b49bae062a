// Holds each `when` true: a key that is said not to count changes nothing on paper.
import { group } from 'd3-array';
import { expect, test } from 'vitest';
import { DiagnosticError } from '../../src/base/diagnostics.js';
import { KEYS, KIT_PIECES, PIECES, load, print } from '../../src/engine/index.js';
import { toSvg } from '../../src/export/svg.js';
import { diskWorld } from '../../src/node/disk-world.js';
import { DECKS, GAME_DECKS, OTHER_VALUES } from '../support/keys.js';

const FRENCH = { chat: 'cat', chien: 'dog', cochon: 'pig', hibou: 'owl' };
const translated = Object.entries(FRENCH).map(([letter, back]) => ({ letter, back }));
const WORDS = ['ant', 'bee', 'cat', 'dog', 'owl', 'pig'];
const valued = { letters: [{ letter: 'a', value: 1 }], scores: { columns: ['Word', 'Sum'] } };
const ALL = [
  ...DECKS,
  ...GAME_DECKS,
  { letters: WORDS, scores: { style: 'survey' }, print: { backs: 'fold' } },
  { letters: WORDS, scores: { style: 'chart' }, findPictures: true, cards: { shows: 'picture' } },
  { letters: translated, findPictures: true, scores: { style: 'survey', categories: ['Yes'] } },
  { letters: translated.map((face) => ({ ...face, picture: face.back })) },
  { letters: ['sh-i-p', 'c-a-t', 'd-o-g'], spell: { sounds: true } },
  { letters: '直 骨 今', cards: { size: 'page' }, rules: ['Take {holds}.'] },
  { ...valued, scores: { ...valued.scores, style: 'pad' }, rules: [{ grid: ['a'] }] },
  { ...valued, board: { squares: ['W.'], legend: { W: 'Twice' } }, logo: 'cat' },
];
/** Each is tried apart from the rest, which would be refused with it. */
const OFTEN_REFUSED = ['print.start', 'print.cutter'];
const world = diskWorld();

/** Gives nothing where it is refused. */
async function printed(contents, piece, singles, changed = []) {
  const overrides = changed.map(({ name, path }) => {
    // A switch that the deck has turned on is turned off.
    const own = path.reduce((value, step) => value?.[step], contents);
    return { path, value: own === true ? false : OTHER_VALUES[name], source: name };
  });
  try {
    const deck = await load({ name: 'a', contents }, world, { overrides });
    const { pages, sides, usedKeys } = await print([{ deck, pieces: [piece] }], { singles });
    const svgs = await Promise.all(pages.slice(0, 3).map((page) => toSvg(page)));
    return { usedKeys, paper: [pages.length, sides, ...svgs].join() };
  } catch (error) {
    if (error instanceof DiagnosticError) return undefined;
    throw error;
  }
}

const RUNS = KIT_PIECES.flatMap(({ name, canReprint }) =>
  (canReprint ? [false, true] : [false]).map((singles) => ({ piece: name, singles })),
);

test.each(RUNS)('$piece follows no key that is said not to count ($singles)', async (run) => {
  const wrong = [];
  for (const [at, deck] of ALL.entries()) {
    const usual = await printed(deck, run.piece, run.singles);
    if (!usual) continue;
    // Keys are tried by halves only if together they make a difference, or are refused.
    const followed = async (keys) => {
      const changed = await printed(deck, run.piece, run.singles, keys);
      if (changed?.paper === usual.paper) return [];
      if (keys.length <= 1) return changed ? [[at, keys[0].name]] : [];
      const half = Math.ceil(keys.length / 2);
      return [...(await followed(keys.slice(0, half))), ...(await followed(keys.slice(half)))];
    };
    const idle = KEYS.filter(({ name }) => name in OTHER_VALUES && !usual.usedKeys.has(name));
    const groups = group(idle, ({ name }) => OFTEN_REFUSED.indexOf(name));
    for (const keys of groups.values()) wrong.push(...(await followed(keys)));
  }
  expect(wrong).toEqual([]);
});

test.each(PIECES)('each `when` of $name is for a key that it uses', ({ name, when = {} }) => {
  const used = KEYS.filter(({ pieces }) => pieces.includes(name));
  const names = used.flatMap((key) => [key.name, key.path[0]]);
  expect(names).toEqual(expect.arrayContaining(Object.keys(when)));
});
