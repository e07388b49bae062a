// A message offers only what would help, in words that suit the page as well as the terminal.
import { expect, test } from 'vitest';
import { isCommand } from '../../src/base/diagnostics.js';
import { load, overridesFrom, print } from '../../src/engine/index.js';
import { diskWorld } from '../../src/node/disk-world.js';
import { folderWith } from '../support/cli.js';
import { template } from '../support/print.js';

const RUNNER = template('alphabet-runner');
const AB = 'letters: A B\n';

/** Every error and warning of a run. */
async function said(yaml, piece, settings = {}, options = {}) {
  const all = [];
  try {
    const overrides = overridesFrom(settings, 'settings');
    const source = { name: 'deck.yaml', contents: new TextEncoder().encode(yaml) };
    const deck = await load(source, diskWorld(), { overrides });
    all.push(...deck.warnings);
    await print([{ deck, pieces: [piece] }], { ...options, onDiagnostic: (one) => all.push(one) });
  } catch (error) {
    if (!error.diagnostics) throw error;
    all.unshift(...error.diagnostics);
  }
  return all.filter(({ severity }) => severity !== 'info');
}

const grid = (paper, size) => ({ stock: { paper, size, columns: 1, rows: 1 } });
const numbers = (last) =>
  JSON.stringify({ letters: Array.from({ length: last }, (_, at) => `n${at}`) });
const LONG = `letters: [${'W'.repeat(60)}]\n`;

// prettier-ignore
test.each([
  ['a box on stock', RUNNER, 'box', { print: { stock: 'avery-5388' } }, 'print.stock box.depth'],
  ['a deep box on stock', RUNNER, 'box', { print: { stock: 'avery-5160' }, box: { depth: '200mm' } }, 'print.stock box.depth'],
  ['a rack on stock for cards', AB, 'racks', { print: { stock: 'avery-5371' }, racks: { holds: 12 } }, 'print.stock tiles.size racks.holds'],
  ['a rack on stock for tiles', AB, 'racks', { print: grid('a4', '50mm') }, 'print.stock racks.holds'],
  ['a board on stock for tiles', AB, 'board', { print: grid('a4', '200mm') }, 'print.stock'],
  ['a page on small stock', AB, 'scores', { print: grid('100x150mm', '50mm') }, 'print.stock'],
  ['small type on stock', LONG, 'cards', { print: grid('a4', '25x20mm') }, 'print.stock'],
  ['small type on gates on stock', AB, 'scores', { print: { stock: 'avery-5371' }, players: ['W'.repeat(60)] }, 'print.stock'],
  ['a quarter of a small sheet', AB, 'scores', { scores: { style: 'survey', gates: 30 }, print: { paper: 'a5', perSheet: 4 } }, 'print.perSheet print.paper'],
  ['a pad inside a wide margin', AB, 'scores', { scores: { style: 'pad' }, print: { margin: '95mm' } }, 'print.margin print.paper'],
  ['the smallest card', AB, 'cards', { cards: { size: '20mm' }, print: { paper: '50x50mm' } }, 'print.margin print.paper'],
  ['the smallest tile', AB, 'tiles', { tiles: { size: '10mm' }, print: { paper: 'a5', margin: '70mm' } }, 'print.margin print.paper'],
  ['a box for cards that grow with the paper', AB, 'box', { cards: { size: 'page' } }, 'cards.size'],
  ['a box that is too large however shallow', AB, 'box', { cards: { size: '150x200mm' } }, 'cards.size print.paper'],
  ['a box that is too deep for any card', AB, 'box', { box: { depth: '150mm' } }, 'box.depth print.paper'],
  ['a rack that is longer than any paper', AB, 'racks', { tiles: { size: '50mm' }, racks: { holds: 30 } }, 'racks.holds'],
  ['a box that no one change mends', AB, 'box', { cards: { size: '900mm' }, box: { depth: '300mm' } }, 'cards.size box.depth print.paper'],
  ['a board that is as wide as can be', numbers(140), 'board', { board: { columns: 100 } }, 'board.rows board.lettered'],
  ['more letters than any board holds', numbers(300), 'board', {}, 'board.lettered'],
  ['too many sheets, with many sets', AB, 'cards', { cards: { size: 'page', each: 100 } , print: { sets: 100 } }, 'print.sets'],
  ['too many sheets, with one set', numbers(200), 'cards', { cards: { size: 'page', each: 100 } }, ''],
  ['too many pieces, with one set', numbers(600), 'cards', { cards: { each: 100 } }, ''],
])('%s is offered just what would help', async (_, yaml, piece, settings, offered) => {
  const [{ code, fixes }] = await said(yaml, piece, settings);
  expect(code).toMatch(/no-room|small-type|over-limit|too-many-pieces/);
  expect(fixes.map(({ key }) => key).join(' ')).toBe(offered);
});

test('the other groups are offered for a reprint only if one of them has it', async () => {
  const yaml = 'letters: [{ letter: A, group: one }, { letter: B, group: two }]\ngroups: [one]';
  const fixesFor = async (name) => (await said(yaml, 'cards', {}, { only: [name] }))[0].fixes;
  expect(await fixesFor('B')).toEqual([{ key: 'groups', value: 'all' }]);
  expect(await fixesFor('Z')).toEqual([]);
});

test.each([
  [AB, 'cards', { print: { stock: 'avery-1' } }],
  [AB, 'cards', { language: 'fi' }],
  [AB, 'cards', { name: 'a'.repeat(200) }],
  [AB, 'cards', { colour: 'nothing like one' }],
  [AB, 'cards', { cards: { suits: 'hearts,hearts' } }],
  [AB, 'rules', {}],
  [AB, 'board', { board: { squares: 'W .' } }],
  [AB, 'board', { board: { legend: { W: 'Word' } } }],
  [RUNNER, 'cards', { alphabet: 'cy' }],
  [`${AB}rules: [{ grid: [A B] }]`, 'cards', { alphabet: 'cy' }],
])("what the page can show has none of a file's terms: %#", async (yaml, piece, settings) => {
  const [{ message, hints }] = await said(yaml, piece, settings);
  const parts = [message, ...hints.filter((hint) => !isCommand(hint))].flat();
  expect(parts.filter((part) => typeof part === 'string').join(' ')).not.toMatch(
    /deck file|YAML|\bkeys?\b|\bflag|section|in quotes|legend|deck's values|\w: (\d|true|\{)/,
  );
});

test('in the terminal, a key that has no flag is not shown as one', () => {
  const { stderr } = folderWith().run('cards --letters "A B" --language fi --dry-run');
  expect(stderr).toContain('give your own with "words" in a deck file');
});
