// Matches, refusals, sizes and finishing of the games from a list.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT, fixture, pagesOf, pdfOf, refusal } from '../support/print.js';
import { folderWith } from '../support/cli.js';
import { boardsIn, gamesIn, upTo } from '../support/games.js';
import { clearanceIn, cutRound, piecesOn, pointsOf } from '../support/read-pdf.js';

const GAMES = ['bingo', 'pairs', 'dominoes', 'loop', 'dice'];
const WORDS = fixture('games/words.csv');
const numbered = (count) => upTo(count).map((at) => `q${at}`);
const textOf = (pages) => pages.map(({ text }) => text).join('\n');
const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const rounded = ({ width, height }) => [width, height].map((side) => Math.round(side * 20) / 20);

/** What each card of pairs says, with a picture as +. */
async function pairsOf(deck) {
  const pages = await pagesOf(deck, 'pairs');
  const isOnCard = (card) =>
    Number.isFinite(cutRound(pages[0], card.middle).width + cutRound(pages[0], card.middle).height);
  return piecesOn(pages[0], 58)
    .filter((card) => isOnCard(card) && !card.texts[0]?.text.startsWith('How'))
    .map(
      ({ texts, paths }) => texts.map(({ text }) => text).join(' ') + (paths.length > 2 ? '+' : ''),
    );
}

describe('a match', () => {
  const cat = { letter: 'chat', back: 'cat', picture: 'cat' };
  const dog = { letter: 'dog', picture: 'dog' };

  test.each([
    [
      'its back, then its picture, then itself',
      { letters: [cat, dog, 'hen'] },
      'chat+|cat|dog|+|hen|hen',
    ],
    [
      'its picture, if that is asked for',
      { letters: [cat, dog], match: 'picture' },
      'chat|+|dog|+',
    ],
    [
      'itself, if that is asked for',
      { letters: [cat, dog], match: 'same' },
      'chat+|chat+|dog+|dog+',
    ],
    ['its other case', { letters: 'a B 7' }, 'a|A|B|b|7|7'],
    ['its other case, though the deck prints both', { letters: 'a b', case: 'both' }, 'A|a|B|b'],
    ['the case of its language', { letters: 'i ı', language: 'tr' }, 'i|İ|ı|I'],
    ["a digraph's other case", { letters: 'Ch d', language: 'cy' }, 'Ch|ch|d|D'],
    ['itself, for a letter among words', { letters: 'I the and' }, 'I|I|the|the|and|and'],
    [
      'one pair, whatever the count',
      { letters: { a: { count: 3 }, b: { count: 1 }, _: { count: 2 } } },
      'a|A|b|B',
    ],
  ])('is %s', async (_, deck, cards) => {
    expect((await pairsOf(deck)).join('|')).toBe(cards);
  });

  test('that some words lack is refused, by their names', async () => {
    const { message } = await refusal(
      pdfOf({ letters: [cat, dog, 'hen'], match: 'back' }, 'pairs'),
    );
    expect(message).toContain('no back for "dog" and "hen"');
  });
});

describe.each(['dominoes', 'loop'])('%s', (piece) => {
  test.each([
    [
      'one answer',
      'Question,Answer\n3 + 4,7\n2 + 2,4\n15 − 8,7',
      '"3 + 4" and "15 − 8" both go with "7"',
    ],
    [
      'one answer in two cases',
      'Word,Back\nchien,Dog\nchat,cat\ntoutou,dog',
      '"chien" and "toutou" both go with "Dog"',
    ],
    [
      'one picture under two names',
      'Word,Picture\ncat,🐈\ndog,dog\nkitten,cat',
      '"cat" and "kitten" both go with pictures that look the same',
    ],
    [
      'two answers to one word',
      'Word,Back\nbat,Schläger\ncat,Katze\nbat,Fledermaus',
      '"bat" goes with "Schläger" and "Fledermaus"',
    ],
  ])('refuses %s, and names both', (_, list, message) => {
    const folder = folderWith({ 'a.csv': list });
    const { status, stderr } = folder.run(`${piece} a.csv`);
    expect([status, stderr, folder.files()]).toEqual([
      1,
      expect.stringContaining(message),
      ['a.csv'],
    ]);
    expect(stderr.includes('--match same')).toBe(list.includes('Picture'));
    expect(folder.run(`${piece} a.csv --match same`).status).toBe(list.includes('bat') ? 1 : 0);
  });
});

test.each([
  ['bingo', 8, 'needs 9 different words, and the list has 8'],
  ['pairs', 1, 'at least 2'],
  ['dominoes', 2, 'at least 3'],
  ['loop', 2, 'at least 3'],
  ['dice', 1, 'at least 2'],
])('%s of %i words says how many it needs', async (piece, count, message) => {
  expect((await refusal(pdfOf({ letters: numbered(count) }, piece))).message).toContain(message);
  expect((await refusal(pdfOf({ letters: ['_'] }, piece))).code).toBe('deck');
  expect((await pdfOf({ letters: numbered(count + 1) }, piece)).length).toBeGreaterThan(1000);
});

describe('bingo', () => {
  test.each([
    [9, '--players 100'],
    [12, '--players 100 --free'],
    [8, '--players 2'],
    [12, '--grid 5'],
    [20, '--grid 3 --free --players 100'],
  ])('of %i words with %s is refused, and each remedy works', (count, flags) => {
    const run = (words, more = flags) =>
      folderWith().run(`bingo --letters 1..${words} ${more} --dry-run`);
    const { status, stderr } = run(count);
    const cures = /hint: (.*)/.exec(stderr)[1].split(', or ');
    expect([status, cures.length > 1]).toEqual([1, true]);
    for (const cure of cures) {
      const [, added = 0] = /^add (\d+) more/.exec(cure) ?? [];
      const [, verb, flag, value = ''] = /^(use|leave out) (--\w+)(.*)/.exec(cure) ?? [];
      const others = flag ? flags.replace(new RegExp(`${flag}( \\d+)?`), '') : flags;
      const tried = run(
        count + Number(added),
        verb === 'use' ? `${others} ${flag}${value}` : others,
      );
      expect([cure, tried.status]).toEqual([cure, 0]);
    }
  });

  test('for more names than can each win is refused, and each remedy works', () => {
    const run = (words, names) =>
      folderWith({ 'a.txt': numbered(names).join('\n') }).run(
        `bingo --letters 1..${words} --players-from a.txt --dry-run`,
      );
    const [, added, most] = /hint: add (\d+) more.*, or name at most (\d+) players\n/.exec(
      run(9, 30).stderr,
    );
    expect([run(9 + Number(added), 30).status, run(9, Number(most)).status]).toEqual([0, 0]);
  });

  test('keeps its first boards for more players, and its first games for more games', async () => {
    const printed = (players, games) =>
      pagesOf({ letters: numbered(20), players, bingo: { games } }, 'bingo');
    const [few, longer, more] = [await printed(5, 2), await printed(5, 9), await printed(12, 2)];
    expect(boardsIn(more, 4).slice(0, 5)).toEqual(boardsIn(few, 4));
    expect([boardsIn(longer, 4), gamesIn(longer).slice(0, 2)]).toEqual([
      boardsIn(few, 4),
      gamesIn(few),
    ]);
  });

  test("gives next week's list other winners, and says how long its games are", async () => {
    const winnersFrom = async (first) => {
      const letters = numbered(first + 20).slice(first);
      return gamesIn(await pagesOf({ letters, players: 26 }, 'bingo'))
        .map(({ winner }) => winner)
        .join();
    };
    expect(new Set(await Promise.all([0, 20, 40].map(winnersFrom))).size).toBe(3);
    const said = (flags) => folderWith().run(`bingo ${flags} --dry-run`).stderr;
    expect(said('--letters 1..12 --players 26')).toMatch(
      /each game takes (\d to )?\d calls; more words/,
    );
    expect(said('--letters 1..20')).toMatch(/each game takes (\d+ to )?\d+ calls\n/);
  });

  test('names the words that no board has room for', () => {
    const { stderr } = folderWith().run('bingo --letters 1..10 --players 1 --dry-run');
    expect(stderr).toMatch(/the boards have no room for "\d+"/);
  });

  test('takes both cases of a letter for one call', async () => {
    const { message } = await refusal(pdfOf({ letters: 'A B C D E a b c d e' }, 'bingo'));
    expect(message).toContain('needs 9 different calls, and the list has 5');
  });

  test('has no free square on 4 × 4', () => {
    const { status, stderr } = folderWith().run('bingo abc --grid 4 --free');
    expect([status, stderr]).toEqual([2, expect.stringContaining('no middle square')]);
  });

  test("gives a class list's names a board each, and prints only the group that is asked for", async () => {
    const folder = folderWith({ 'class.txt': 'Ann\nBen\nZoë' });
    const { stdout } = folder.run('bingo dolch --group pre-primer --players-from class.txt --json');
    expect(JSON.parse(stdout).files[0]).toMatchObject({ count: 3, pages: 3 + 1 + 2 });
    const pages = await pagesOf('dolch', 'bingo', {
      groups: ['pre-primer'],
      players: ['Ann', 'Zoë'],
    });
    expect([pages[1].text.includes('Zoë'), /^(funny|always)$/m.exec(textOf(pages))[0]]).toEqual([
      true,
      'funny',
    ]);
    expect(textOf(pages)).not.toMatch(/^always$/m);
  });
});

test.each([
  ['pairs', {}, [58, 58]],
  ['pairs', { cards: { size: 'poker' } }, [63.5, 88.9]],
  ['dominoes', {}, [80, 40]],
  ['dominoes', { cards: { size: '45x90mm' } }, [90, 45]],
  ['loop', {}, [60, 80]],
  ['bingo', {}, [47, 47]],
])('%s with %j are cut to %j mm, with their words 3 mm inside', async (piece, settings, size) => {
  const pages = await pagesOf(
    { letters: numbered(9), ...settings, print: { turn: false, gap: '4mm' } },
    piece,
  );
  const page = pages.at(piece === 'bingo' ? -1 : 0);
  const words = page.texts.filter(({ text }) => /^q\d/.test(text));
  expect(words.length).toBeGreaterThan(3);
  for (const word of words) {
    const cut = cutRound({ lines: page.lines }, middleOf(word));
    expect(rounded(cut)).toEqual(size);
    expect(clearanceIn(cut, word)).toBeGreaterThanOrEqual(3);
  }
});

test('a picture and its label together are the size of their whole card', async () => {
  const [page] = await pagesOf(WORDS, 'pairs', {
    pairs: { threePart: true },
    print: { gap: '3mm' },
  });
  const [whole, label] = page.texts
    .filter(({ text }) => text === 'sun')
    .map((word) => cutRound(page, middleOf(word)));
  const picture = cutRound(page, { x: middleOf(label).x, y: label.y - 20 });
  expect(
    [whole, { width: label.width, height: picture.height + label.height }].map(rounded),
  ).toEqual([
    [60, 80],
    [60, 80],
  ]);
  expect(label.y - picture.y - picture.height).toBeCloseTo(3, 1);
  const { message } = await refusal(
    pdfOf({ letters: ['idea'], pairs: { threePart: true } }, 'pairs'),
  );
  expect(message).toContain('needs a word and a picture');
});

test("pairs look alike from behind, though their list has backs, and a key's back is bare", async () => {
  const letters = upTo(3).map((at) => ({ letter: `q${at}`, back: `a${at}` }));
  expect(await pagesOf({ letters }, 'pairs')).toHaveLength(1);
  const [, backs] = await pagesOf({ letters, print: { backs: 'duplex' } }, 'pairs');
  expect([backs.text, new Set(backs.forms.map(({ paths }) => paths.length)).size]).toEqual(['', 1]);
  const pages = await pagesOf({ letters, print: { backs: 'duplex' } }, 'dominoes');
  expect(pages.map(({ paths }) => paths.length > 0)).toEqual([true, true, true, false]);
});

test.each(['bingo', 'dominoes', 'loop'])(
  '%s has the same bytes for one shuffle, and others for another',
  async (piece) => {
    const [first, again, other] = await Promise.all(
      [1, 1, 2].map((shuffle) => pdfOf(WORDS, piece, { shuffle })),
    );
    expect([
      first.equals(again),
      first.equals(other),
      first.equals(await pdfOf(WORDS, piece)),
    ]).toEqual([true, false, true]);
  },
);

test('a sum has no line under it and is solid in low ink, and a pair of one word has one size', async () => {
  const letters = [{ letter: '1/2 of 16', back: '8' }, { letter: '3 + 3', back: '6' }, 'because'];
  const [page] = await pagesOf({ letters, print: { ink: 'low' } }, 'pairs');
  const cards = page.forms.filter(({ texts }) => /1\/2|\+|because/.test(texts[0]?.text));
  expect(cards.flatMap(({ lines }) => lines)).toEqual([]);
  expect(cards.map(({ texts }) => texts.map(({ text }) => text).join(' '))).toEqual([
    '1/2 of 16',
    '3 + 3',
    'because',
    'because',
  ]);
  expect(cards[2].texts[0].size).toBeCloseTo(cards[3].texts[0].size);
});

test.each(['--stock avery-5371', '--singles'])(
  'three-part cards refuse %s, which takes one size',
  (flags) => {
    const { status, stderr } = folderWith().run(`pairs abc --three-part ${flags}`);
    expect([status, stderr]).toEqual([1, expect.stringContaining(flags.split(' ')[0])]);
  },
);

test.each([
  ['1 1 1 1 2 3', '111123'],
  [{ 1: { count: 4 }, 2: { count: 1 }, 3: { count: 1 } }, '111123'],
  ['1 2 3', '112233'],
  ['1 2 _ _ _ _', '12'],
])('a die of %j has the sides %s', async (letters, sides) => {
  const [{ forms }] = await pagesOf({ letters }, 'dice');
  const shown = forms.flatMap(({ texts }) => texts.filter(({ text }) => /^\d$/.test(text)));
  expect(
    shown
      .map(({ text }) => text)
      .toSorted((a, b) => a - b)
      .join(''),
  ).toBe(sides);
});

test('check keeps the name of a piece apart from its count', () => {
  expect(folderWith().run('check abc --pieces dominoes').stdout).toMatch(/dominoes +26 dominoes/);
});

test('an alphabet alone makes a game', () => {
  expect(folderWith().run('dominoes --alphabet cy --dry-run').stderr).toContain('29 dominoes');
});

const LANGUAGES = readdirSync(join(ROOT, 'templates/languages')).map((file) => file.slice(0, 2));

test.each(['en', ...LANGUAGES])(
  'in %s, each says how to play, readably, in sets and in low ink too',
  async (language) => {
    const jobs = [
      ...GAMES.map((piece) => [piece, {}]),
      ['pairs', { pairs: { threePart: true } }],
      ['spell', { spell: { word: 'faint' } }],
    ];
    for (const [at, [piece, own]] of jobs.entries()) {
      const notes = [];
      const print =
        (at + LANGUAGES.indexOf(language)) % 2 ? { paper: 'letter', sets: 2 } : { ink: 'low' };
      const pages = await pagesOf(
        WORDS,
        piece,
        { language, words: { howToPlay: 'HEADING' }, ...own, print },
        { onNotice: (note) => notes.push(note) },
      );
      const texts = pages.flatMap((page) => page.texts);
      expect([
        piece,
        notes.filter((note) => !/saves|is one tile|the tiles are|each game takes/.test(note)),
      ]).toEqual([piece, []]);
      expect([piece, textOf(pages).includes('HEADING')]).toEqual([piece, true]);
      expect(texts.filter((text) => text.isClipped || pointsOf(text) < 6)).toEqual([]);
    }
  },
);
