// Nothing is lost, and nothing is left half written.
import {
  chmodSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { describe, expect, test } from 'vitest';
import { writeAll } from '../../src/node/staging.js';
import { folderWith } from '../support/cli.js';
import { blockFont } from '../support/fonts.js';
import { readPdf } from '../support/read-pdf.js';

const TABLE = 'letter,count\nA,2\n';

test('an output may not replace the deck or the font', () => {
  const folder = folderWith({ 'mine.pdf': TABLE, 'font.pdf': blockFont('A') });
  linkSync(folder.path('mine.pdf'), folder.path('linked.pdf'));
  for (const line of [
    '-o mine.pdf',
    '-o ./out/../mine.pdf',
    '-o linked.pdf',
    '--font font.pdf -o font.pdf',
  ]) {
    mkdirSync(folder.path('out'), { recursive: true });
    expect(folder.run(`tiles mine.pdf ${line}`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/would replace (mine|font).pdf, which this run reads/),
    });
  }
  expect(String(folder.read('mine.pdf'))).toBe(TABLE);
  expect(folder.read('font.pdf')).toEqual(blockFont('A'));
});

test('when a file turns out to be locked at the last moment, the others are put back', async () => {
  const folder = folderWith({ 'a.pdf': 'earlier' });
  async function* files() {
    for (const name of ['a.pdf', 'new/b.pdf', 'c.pdf'])
      yield { path: folder.path(name), bytes: Buffer.from('new') };
    // No file can be renamed over this, as over one that another program holds.
    mkdirSync(folder.path('c.pdf'));
  }
  await expect(writeAll(files())).rejects.toMatchObject({
    diagnostics: [{ place: { source: folder.path('c.pdf') } }],
  });
  expect(readdirSync(folder.path('.'))).toEqual(['a.pdf', 'c.pdf']);
  expect(String(folder.read('a.pdf'))).toBe('earlier');
});

test('a shorter run takes away the old pages of that piece, and nothing else', () => {
  const others = ['cards-2026.png', 'cards-3.svg', 'cards-final.png', 'rules-3.png'];
  const inOut = (name) => `out/alphabet-runner/${name}`;
  const folder = folderWith(Object.fromEntries(others.map((name) => [inOut(name), 'mine'])));
  folder.run('cards --format png --dpi 30');
  const longer = folder.files();
  folder.run('cards --format png --dpi 30 --paper a3 --dry-run');
  expect(folder.files()).toEqual(longer);

  // A run that fails takes nothing away.
  chmodSync(folder.path(inOut('cards-2.png')), 0o444);
  expect(folder.run('cards --format png --dpi 30 --paper a3').status).toBe(1);
  expect(folder.files()).toEqual(longer);

  chmodSync(folder.path(inOut('cards-2.png')), 0o644);
  expect(folder.run('cards --format png --dpi 30 --paper a3 --quiet').stderr).toBe('');
  expect(folder.files()).toEqual(['cards-1.png', 'cards-2.png', ...others].toSorted().map(inOut));
});

test('a reprint has a name of its own, and leaves the whole deck as it is', () => {
  const folder = folderWith();
  folder.run('cards');
  const whole = folder.read('out/alphabet-runner/cards.pdf');
  expect(folder.run('cards --only Z').stdout).toBe('out/alphabet-runner/cards-reprint.pdf\n');
  expect(folder.read('out/alphabet-runner/cards.pdf').equals(whole)).toBe(true);
});

test('a read-only file is not replaced', () => {
  const folder = folderWith({ 'kept.pdf': 'mine' });
  chmodSync(folder.path('kept.pdf'), 0o444);
  const { status, stderr } = folder.run('tiles -o kept.pdf');
  expect([status, stderr]).toEqual([1, expect.stringContaining('kept.pdf: is read-only')]);
  expect([folder.files(), String(folder.read('kept.pdf'))]).toEqual([['kept.pdf'], 'mine']);
});

test('a name that no font can print gives way to a plain title', async () => {
  const folder = folderWith({ 'ሀለ.csv': TABLE, 'named.yaml': 'name: ሀለ\nletters: A B' });
  expect(folder.run('tiles ሀለ.csv')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('note: no font can print the name "ሀለ"'),
  });
  expect((await readPdf(folder.read('out/ሀለ/tiles.pdf')))[0].text).toContain('Letters');
  expect(folder.run('tiles named.yaml').stderr).toContain('named.yaml:1:7: name: no font has');
});

describe.skipIf(process.platform === 'win32')('with a shell', () => {
  const TOO_LARGE = "can't be written: it is over the system's limit on a file's size";

  test.each([
    ['ulimit -f 8; letterdeck cards -o - > a.pdf', `standard output: ${TOO_LARGE}`, ['a.pdf']],
    [
      'ulimit -f 1; letterdeck check kidscrabble --json > a.json',
      `standard output: ${TOO_LARGE}`,
      ['a.json'],
    ],
    ['ulimit -f 8; letterdeck cards', `cards.pdf: ${TOO_LARGE}`, []],
    ['ulimit -f 2; letterdeck init alphabet-runner new/a.yaml', `a.yaml: ${TOO_LARGE}`, []],
  ])('%s fails, and says why', (script, message, left) => {
    const folder = folderWith();
    expect(folder.shell(script)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
    expect(readdirSync(folder.path('.'))).toEqual(left);
  });

  test
    .runIf(process.platform === 'linux')
    .each([
      'letterdeck cards -o - > /dev/full',
      'ln -s /dev/full a.pdf; letterdeck cards -o a.pdf',
    ])('%s tells of the full disk', (script) => {
    const { status, stderr } = folderWith().shell(script);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/the disk is full\n  hint: make room/),
    ]);
    expect(stderr).not.toContain('Print at');
  });

  test('a link is written through, and a file keeps its mode', () => {
    const folder = folderWith({ 'real.pdf': 'earlier', 'mine.csv': TABLE });
    chmodSync(folder.path('real.pdf'), 0o640);
    const links = { 'link.pdf': 'real.pdf', 'dangling.pdf': 'later.pdf', 'deck.pdf': 'mine.csv' };
    for (const [link, target] of Object.entries(links)) symlinkSync(target, folder.path(link));
    const statuses = Object.keys(links).map(
      (link) => folder.run(`tiles mine.csv -o ${link}`).status,
    );
    expect(statuses).toEqual([0, 0, 1]);
    expect(
      Object.keys(links).filter((link) => !lstatSync(folder.path(link)).isSymbolicLink()),
    ).toEqual([]);
    expect(Object.values(links).map((file) => String(folder.read(file)).slice(0, 4))).toEqual([
      '%PDF',
      '%PDF',
      'lett',
    ]);
    expect(statSync(folder.path('real.pdf')).mode & 0o777).toBe(0o640);
  });

  test('a pipe is written through', async () => {
    const folder = folderWith();
    const script =
      'mkfifo pipe.pdf; exec 3<>pipe.pdf; cat pipe.pdf >got.pdf 3>&- & letterdeck cards -o pipe.pdf; exec 3>&-; wait';
    expect(folder.shell(script).status).toBe(0);
    expect(lstatSync(folder.path('pipe.pdf')).isFIFO()).toBe(true);
    expect(await readPdf(folder.read('got.pdf'))).toHaveLength(4);
  });

  test("control characters in a file's name never reach the terminal", () => {
    const name = 'a\u001b[2J\u009b\nb';
    const folder = folderWith({ [`${name}.csv`]: TABLE });
    const lines = [['tiles'], ['tiles', '--json'], ['check'], ['init'], ['init'], ['rules']];
    const runs = lines.map(([command, ...flags]) => folder.run([command, `${name}.csv`, ...flags]));
    runs.push(folder.run(['tiles', `${name}.cs`]));
    for (const { bytes, stderr } of runs)
      expect(`${bytes}${stderr}`).not.toMatch(/(?!\n)\p{Cc}|\nb/u);
    expect(runs.map(({ status }) => status)).toEqual([0, 0, 0, 0, 1, 1, 1]);
    expect(JSON.parse(runs[1].bytes).files[0].path).toBe(`out/${name}/tiles.pdf`);
  });
});
