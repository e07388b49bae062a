// Watching, interruptions and terminals.
import { mkdirSync, renameSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { coloured, progress } from '../../src/cli/terminal.js';
import { folderWith } from '../support/cli.js';
import { blockFont } from '../support/fonts.js';
import { readPdf } from '../support/read-pdf.js';

const PATIENCE = { timeout: 60_000, interval: 20 };

test('a watched deck is printed again after each save, and survives being broken', async () => {
  const folder = folderWith({ 'my.yaml': 'letters: A B', 'own.ttf': blockFont('ለ') });
  const running = folder.start('tiles my.yaml --watch');
  const after = async (change) => {
    running.stderr = '';
    change();
    await vi.waitUntil(() => running.stderr.includes('Watching'), PATIENCE);
    return (await readPdf(folder.read('out/my/tiles.pdf')))[0].text.match(/^.$/gm).join('');
  };
  const saveByRenaming = (text) => () => {
    folder.write('my.yaml~', text);
    renameSync(folder.path('my.yaml~'), folder.path('my.yaml'));
  };

  expect(await after(() => {})).toBe('AB');
  expect(await after(() => folder.write('my.yaml', 'letters: C D'))).toBe('CD');
  expect(await after(saveByRenaming('letters: E F\ntiles: { size: 24 }'))).toBe('CD');
  expect(running.stderr).toContain('"24" has no unit');
  expect(await after(saveByRenaming('letters: E F'))).toBe('EF');
  expect(await after(saveByRenaming('letters: E ሀ\nfont: own.ttf'))).toBe('EF');
  expect(running.stderr).toContain('no font has "ሀ"');
  expect(await after(() => folder.write('own.ttf', blockFont('ሀ')))).toBe('Eሀ');
});

test('a design is watched too, even while it is broken', async () => {
  const folder = folderWith({ 'a.csv': 'Name\nOtter', 'look.yaml': "front: { text: '{Nam}' }" });
  const running = folder.start('cards a.csv --design look.yaml --watch -o a.pdf');
  const after = async (text) => {
    await vi.waitUntil(() => running.stderr.includes('Watching'), PATIENCE);
    running.stderr = '';
    folder.write('look.yaml', `front: { text: '${text}', size: 12pt }`);
    await vi.waitUntil(() => running.stderr.includes('Watching'), PATIENCE);
    return (await readPdf(folder.read('a.pdf')))[0].text;
  };
  expect(await after('An {Name}')).toContain('An Otter');
  expect(await after('The {Name}')).toContain('The Otter');
});

test.skipIf(process.platform === 'win32')(
  'Ctrl-C leaves no partial file and no stack trace',
  async () => {
    const folder = folderWith();
    const running = folder.start('cards --sets 99 --format png -o .');
    await vi.waitUntil(() => folder.files().length > 0, PATIENCE);
    running.child.kill('SIGINT');
    expect(await running.closed).toEqual({ status: null, signal: 'SIGINT' });
    expect([folder.files(), running.stderr]).toEqual([[], '']);
  },
);

test('a closed pipe is no error', async () => {
  const running = folderWith().start('cards --sets 30 -o - --quiet');
  running.child.stdout.destroy();
  expect([(await running.closed).status, running.stderr]).toEqual([0, '']);
});

test('when one file cannot be written, none of the earlier ones is replaced', () => {
  const folder = folderWith();
  mkdirSync(folder.path('out/alphabet-runner/box.pdf'), { recursive: true });
  folder.write('out/alphabet-runner/cards.pdf', 'earlier');
  expect(folder.run('kit alphabet-runner')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("box.pdf: can't be written: it is a folder"),
  });
  expect(folder.files()).toEqual(['out/alphabet-runner/cards.pdf']);
  expect(String(folder.read('out/alphabet-runner/cards.pdf'))).toBe('earlier');
});

test.each([
  [true, '', true],
  [true, '1', false],
  [false, '', false],
])('on a terminal: %s, with NO_COLOR="%s"', (isTTY, noColour, hasColour) => {
  const written = [];
  vi.spyOn(process, 'stderr', 'get').mockReturnValue({
    isTTY,
    write: (text) => written.push(text),
  });
  vi.stubEnv('NO_COLOR', noColour).stubEnv('TERM', 'xterm').useFakeTimers();
  onTestFinished(() => void vi.restoreAllMocks().unstubAllEnvs().useRealTimers());

  expect(coloured('red', 'fault') !== 'fault').toBe(hasColour);
  const bar = progress(9, true);
  bar.step();
  vi.advanceTimersByTime(1000);
  bar.step();
  expect(written).toEqual(isTTY ? ['\rDrawing page 2 of 9'] : []);
});

test("another program's logging variables leave the output as it is", () => {
  const line = 'LOG_STREAM=1 LOG_TOKENS=1 letterdeck check kidscrabble --json';
  const folder = folderWith();
  expect(folder.shell(line).stdout).toBe(folder.run('check kidscrabble --json').stdout);
});
