// Flags come from declarations, and mean one thing each.
import { expect, test } from 'vitest';
import { FLAG_KEYS, flagsOf } from '../../src/cli/flags.js';
import { folderWith } from '../support/cli.js';

const keyNamed = (name) => FLAG_KEYS.find((key) => key.name === name);
const withKey = (meta) => [
  ...FLAG_KEYS,
  { ...keyNamed('racks.holds'), name: 'racks.size', path: ['racks', 'size'], ...meta },
];

test.each([
  [{ flag: 'tile-size' }, '--tile-size is declared by both tiles.size and racks.size'],
  [{ flag: 'columns' }, '--columns is declared by both racks.size and the command itself'],
  [{ flag: 'size' }, '--size is a short flag, so racks.size needs a longer one'],
  [{ flag: 'color' }, '--color is declared by both colour and racks.size'],
  [{ flag: 'rows', isFlagShared: true }, '--rows is declared by both board.rows and racks.size'],
])('a key with %j clashes', (meta, message) => {
  expect(() => flagsOf('kit', withKey(meta))).toThrow(message);
});

test('two keys share a flag where both say so', () => {
  const { keys } = flagsOf('kit').find(({ name }) => name === 'each');
  expect(keys.map(({ name }) => name)).toEqual(['cards.each', 'tiles.each']);
});

test("a key's own name and its short flag change no other command", () => {
  const keys = withKey({ flag: 'rack-size', shortFlag: 'size' });
  const setBy = (command) =>
    flagsOf(command, keys)
      .find(({ name }) => name === 'size')
      ?.keys.map(({ name }) => name);
  expect(['racks', 'tiles', 'cards', 'kit'].map(setBy)).toEqual([
    ['racks.size'],
    ['tiles.size'],
    ['cards.size'],
    undefined,
  ]);
});

test.each([
  ['cards --size 60mm', '56 cards of 60 × 60 mm'],
  ['tiles --size 20x20mm', '78 tiles of 20 mm'],
  ['tiles --tile-size 30mm --size 20mm', '78 tiles of 30 mm'],
])('%s means one thing', (line, summary) => {
  expect(folderWith().run(`${line} --dry-run`).stderr).toContain(summary);
});

test.each([
  ['kit kidscrabble', '--size', '20mm', '--tile-size'],
  ['check alphabet-runner', '--size', 'poker', '--card-size'],
  ['racks', '--size', '1in', '--tile-size'],
  ['box', '--size', '58x88mm', '--card-size'],
  ['board', '--columns', '5', '--board-columns'],
  ['kit kidscrabble', '--columns', '5', '--board-columns'],
])('%s %s %s is a usage error that names %s', (command, flag, value, right) => {
  const folder = folderWith();
  const { status, stderr } = folder.run(`${command} ${flag} ${value}`);
  expect([status, stderr]).toEqual([2, expect.stringMatching(`write .*${right}`)]);
  expect(folder.files()).toEqual([]);
  expect(folder.run(`${command} ${right} ${value} --json`).status).toBe(0);
});

test.each(['one.svg', 'one.png', 'one.jpg'])('-o %s is refused, with a hint that works', (name) => {
  const folder = folderWith();
  const { status, stderr } = folder.run(`tiles -o ${name}`);
  expect([status, folder.files()]).toEqual([2, []]);
  const [flag, format] = /--format (\w+)/.exec(stderr);
  expect(folder.run(`tiles ${flag} -o one`).stdout).toMatch(new RegExp(`^one/.*${format}\n`));
});

test.each(['kidscrabble', 'alphabet-runner', 'abc'])(
  "a file named %s beats that deck, but isn't printed unasked",
  (name) => {
    const folder = folderWith({ [name]: 'cat\ndog' });
    expect(JSON.parse(folder.run(`check ${name} --json`).stdout).total).toBe(2);
    expect(folder.run('kit --json --dry-run').stdout).toBe(
      folderWith().run('kit --json --dry-run').stdout,
    );
  },
);

test.each([
  ['--values=false', 'write --values or --no-values'],
  ['--no-values=true', 'write --values or --no-values'],
  ['--values false', '--no- before its name turns it off'],
  ['--no-backs', 'none, duplex, manual or fold'],
  ['--output a.pdf', 'did you mean --out?'],
])('the slip %s is told what to write', (flags, hint) => {
  const { status, stderr } = folderWith().run(`tiles kidscrabble ${flags}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(hint)]);
});
