import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { bareEdges } from '../support/print.js';
import { clearanceIn, readPdf } from '../support/read-pdf.js';

const listIn = (folder, path) =>
  String(folder.read(`${path}/list.csv`))
    .trim()
    .split('\n')
    .map((row) => row.split(','));

test('poker cards with a bleed are 56 faces and a back, each 825 × 1125 pixels', () => {
  const folder = folderWith();
  const { status, stdout } = folder.run(
    'cards --singles --size poker --bleed 0.125in --format png --dpi 300',
  );
  const path = 'out/alphabet-runner/cards';
  const [headings, ...rows] = listIn(folder, path);
  expect([status, headings, rows.length, rows[1]]).toEqual([
    0,
    ['file', 'back', 'copies'],
    56,
    ['02-b-c-spades.png', 'back.png', '1'],
  ]);
  const files = [...rows.map(([file]) => file), 'back.png', 'list.csv'].map(
    (file) => `${path}/${file}`,
  );
  expect([folder.files(), stdout.trim().split('\n')]).toEqual([files, files]);

  const pictures = files.slice(0, -1).map(folder.read);
  expect(
    new Set(pictures.map((bytes) => `${bytes.readUInt32BE(16)} × ${bytes.readUInt32BE(20)}`)),
  ).toEqual(new Set(['825 × 1125']));
  expect(new Set(pictures.map((bytes) => bytes.toString('base64'))).size).toBe(57);
  // A shop wants ink an eighth of an inch inside the cut, and the back out to the edge.
  const [face, back] = [pictures[0], pictures[56]].map((bytes) =>
    bareEdges(PNG.sync.read(bytes), 300),
  );
  expect(Math.min(face.sides, face.ends)).toBeGreaterThan(6.35);
  expect([back.sides, back.ends]).toEqual([0, 0]);
});

test('a PDF says where to cut, and copies and sets are counted in the list', async () => {
  const folder = folderWith({ 'bag.csv': 'Letter,Count\nA,3\nblank,1' });
  const { stdout } = folder.run('tiles bag.csv --singles --bleed 3mm --each 2 --sets 2 --json');
  expect(
    listIn(folder, 'out/bag/tiles')
      .slice(1)
      .map(([file, , copies]) => `${file} ${copies}`),
  ).toEqual([
    '01-a-set-1.pdf 6',
    '02-blank-set-1.pdf 2',
    '03-a-set-2.pdf 6',
    '04-blank-set-2.pdf 2',
  ]);
  expect(JSON.parse(stdout).files.map(({ pages }) => pages)).toEqual([1, 1, 1, 1, 1, 0]);
  const bytes = folder.read('out/bag/tiles/03-a-set-2.pdf');
  const [page, ...more] = await readPdf(bytes);
  expect([more, page.text, page.width, page.height]).toEqual([
    [],
    'A\n2',
    expect.closeTo(30, 2),
    expect.closeTo(30, 2),
  ]);
  for (const text of page.texts)
    expect(clearanceIn({ x: 3, y: 3, width: 24, height: 24 }, text)).toBeGreaterThan(1);
  const trim = /TrimBox \[(.*)\]/.exec(bytes.toString('latin1'))[1].split(' ');
  expect(trim.map((points) => (points * 25.4) / 72)).toEqual(
    [3, 3, 27, 27].map((at) => expect.closeTo(at, 3)),
  );
});

test('an SVG has its size, and its cut in red', () => {
  const folder = folderWith();
  folder.run('cards --singles --only Z:clubs --bleed 2mm --radius 3mm --format svg');
  const svg = String(folder.read('out/alphabet-runner/cards-reprint/01-z-clubs.svg'));
  expect(svg).toContain('width="51mm" height="74mm"');
  expect(svg.split('id="cut"')[1]).toMatch(
    /d="M3 0H44C.*matrix\(1 0 0 1 2 2\)" fill="none" stroke="#ff0000"/,
  );
});

test('names are safe and distinct whatever the faces, and no cell is a formula', () => {
  const letters = [
    'a',
    'A',
    'á',
    'CON',
    'back',
    '../../x',
    '=1+1',
    '@SUM(A1)',
    '-2',
    '+',
    'Ж',
    'Я',
    'a,"b"',
    'c:\\d',
    'end.',
    'w'.repeat(40),
  ];
  const folder = folderWith({ 'odd.json': JSON.stringify({ letters }) });
  expect(folder.run('cards odd.json --singles --format svg').status).toBe(0);
  const rows = listIn(folder, 'out/odd/cards').slice(1);
  expect(new Set(rows.map(([file]) => file.toLowerCase())).size).toBe(letters.length);
  for (const row of rows) expect(row.join()).toMatch(/^\d\d(-[a-z\d]{1,32})+\.svg,back\.svg,1$/);
  expect(folder.files().filter((file) => file.startsWith('out/odd/cards/'))).toHaveLength(
    letters.length + 2,
  );
});

test('it needs a folder, takes away what it left before, and notes what it has no use for', () => {
  const folder = folderWith({ 'a.txt': 'A\nB' });
  expect(folder.run('cards a.txt --singles -o all.pdf')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('needs a folder'),
  });
  expect(folder.run('cards a.txt --singles --stock avery-5371 --quiet').stderr).toBe('');
  folder.write('out/a/cards/03-mine.pdf', 'mine');
  const { stderr } = folder.run('cards a.txt --singles --letters B --paper letter --quiet');
  expect(stderr).toContain('--paper changes nothing here: it is for sheets');
  expect(folder.files().map((file) => file.replace('out/a/cards/', ''))).toEqual([
    'a.txt',
    '01-b.pdf',
    '03-mine.pdf',
    'back.pdf',
    'list.csv',
  ]);
});
