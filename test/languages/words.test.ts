import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadDeck, parseDeck, renderSvg } from 'letterdeck';
import { FIXED_WORDS } from '../../src/engine/schema.js';
import { loadFonts } from '../../src/type/fonts.js';
import { wrap } from '../../src/type/line-breaks.js';
import { readTranslation } from '../../src/engine/translation.js';
import { PIECES, load, print } from '../../src/engine/index.js';
import { toPdf } from '../../src/export/pdf.js';
import { ENGLISH } from '../../src/words/english.js';
import { diskWorld } from '../../src/node/disk-world.js';
import { wordsOf } from '../../src/words/words.js';
import { folderWith } from '../support/cli.js';
import { worldWith } from '../support/passages.js';
import { some } from '../support/inputs.js';
import { ROOT, pagesOf, pdfOf, refusal, template } from '../support/print.js';
import { readPdf } from '../support/read-pdf.js';

const textOf = (pages) => pages.flatMap(({ texts }) => texts.map(({ text }) => text)).join('');

test('every word on every piece comes from the catalogue', async () => {
  const words = Object.fromEntries(
    Object.entries(FIXED_WORDS).map(([key, english]) => [
      key,
      `ж ${(english.other ?? english).match(/\{\w+\}/g)?.join(' ') ?? ''}`,
    ]),
  );
  const deck = {
    name: 'Я',
    letters: [
      { letter: 'Я', value: 1 },
      { letter: '_', value: 0 },
    ],
    words,
    cards: { suits: 'hearts' },
    box: { players: '2', age: '3' },
    rules: [{ contents: true }],
    ...Object.fromEntries(
      ['tiles', 'scores', 'racks', 'strip', 'board', 'spell'].map((name) => [name, {}]),
    ),
  };
  for (const settings of [
    { scores: { style: 'gates' }, print: { sets: 2, backs: 'fold' } },
    { scores: { style: 'table' }, print: { paper: '200x280mm' }, racks: { holds: 3 } },
    {
      scores: { style: 'pad' },
      tiles: { size: '70mm' },
      racks: { holds: 2 },
      board: { columns: 2, rows: 2 },
      print: { paper: 'a3' },
    },
  ]) {
    const text = textOf(await pagesOf(deck, undefined, settings));
    expect(text).toContain('ж');
    expect(text.replaceAll(/A[34]/g, '').match(/[a-z]+/gi)).toBeNull();
  }
});

test('no two pieces give a word the same key', () => {
  const keys = PIECES.flatMap(({ name, words }) => Object.keys({ [name]: name, ...words }));
  expect([...keys, ...Object.keys(ENGLISH)].toSorted()).toEqual(
    Object.keys(FIXED_WORDS).toSorted(),
  );
});

test('a word that a language lacks is printed in English, with a note', async () => {
  const world = worldWith({ 'languages/fi.yaml': 'words: { racks: Telineet }' });
  const deck = await load(
    { name: 'a', contents: { letters: 'A', language: 'fi', racks: {} } },
    world,
  );
  const notes = [];
  const document = await print([{ deck }], { onDiagnostic: (one) => notes.push(one) });
  expect(textOf(await readPdf(await toPdf(document)))).toMatch(/Telineet[^]*Print at 100%/);
  expect(notes.filter(({ code }) => code === 'untranslated')).toMatchObject([
    { severity: 'warning', message: expect.stringMatching(/no Finnish yet for .*"sheetOf"/) },
  ]);
});

test('every word of the catalogue is used', () => {
  const source = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(join(ROOT, 'src', file), 'utf8'))
    .join('');
  expect(Object.keys(FIXED_WORDS).filter((key) => !source.includes(`'${key}'`))).toEqual([]);
});

describe('plurals and numbers', () => {
  test.each([
    ['pl', 1, '1 podstawka na 7 płytek'],
    ['pl', 4, '4 podstawki'],
    ['pl', 5, '5 podstawek'],
    ['pl', 22, '22 podstawki'],
    ['uk', 21, '21 підставка'],
    ['cy', 2, '2 resel'],
  ])('in %s follow a count of %i', async (language, players, expected) => {
    expect(textOf(await pagesOf('kidscrabble', 'rules', { language, players }))).toContain(
      expected,
    );
  });

  test('take a decimal comma, and the digits of a country', async () => {
    const deck = {
      letters: [{ letter: 'A', value: -2.5 }],
      tiles: { size: '22.5mm' },
      rules: [{ contents: true }],
    };
    expect(textOf(await pagesOf(deck, undefined, { language: 'de' }))).toMatch(/−2,5[^]*22,5 mm/);
    expect(textOf(await pagesOf('tally', 'scores', { language: 'ar-EG' }))).toContain('٧');
  });

  test('stay English along with the words, in digits that the fonts have', async () => {
    expect(textOf(await pagesOf('kidscrabble', 'rules', { language: 'bn' }))).toContain(
      '78 tiles of 24 mm',
    );
  });

  test('in English are what Intl gives', () => {
    const words = wordsOf().with(FIXED_WORDS);
    const plain = new Intl.NumberFormat('en', { useGrouping: false });
    fc.assert(
      fc.property(some(0, 50_000), some(-999_900, 999_900), (count, hundredths) => {
        const noun = new Intl.PluralRules('en').select(count) === 'one' ? 'card' : 'cards';
        expect(words.say('boxCount', { count })).toBe(`${count.toLocaleString('en')} ${noun}`);
        expect(words.number(hundredths / 100)).toBe(
          plain.format(hundredths / 100).replace('-', '−'),
        );
      }),
    );
  });
});

describe("a deck's words", () => {
  test('beat those that ship, and leave the rest', async () => {
    const text = textOf(
      await pagesOf('kidscrabble', 'scores', { language: 'de', words: { gates: 'Fünfer' } }),
    );
    expect(text).toContain('FünferLatten');
  });

  test("have their own language's plurals, and are never read as slots twice", async () => {
    const words = {
      kitRacks: { few: '{count} malo: {tiles}', other: 'mnogo' },
      forTiles: '{ count } $& {count}',
    };
    const text = textOf(await pagesOf('kidscrabble', 'rules', { language: 'hr', words }));
    expect(text).toContain('4 malo: { count } $& 7');
  });

  test.each([
    [
      '{ Gates: x }',
      /^deck:2:17: words.Gates: is not one of the fixed words\n.*did you mean gates/,
    ],
    ['{ constructor: x }', /is not one of the fixed words\n.*choose from cards, /],
    [
      '{ sheetOf: "{page}" }',
      /has nothing to put in \{page\}\n.*\{piece\}, \{sheet\} or \{sheets\}/,
    ],
    ['{ cut: { other: x } }', /has no plural forms/],
    ['{ kitTiles: { one: x } }', /words.kitTiles.other: is missing/],
    ['[cat]', /can't be a list/],
  ])('refuse %s', async (words, cause) => {
    expect((await refusal(parseDeck(`letters: A B\nwords: ${words}`))).message).toMatch(cause);
  });

  test('are pointed to when no font has them', async () => {
    const { message } = await refusal(pdfOf({ letters: 'A', words: { gates: 'ሀ' } }, 'scores'));
    expect(message).toMatch(/words.gates: no font has "ሀ"/);
  });
});

describe('a language with no words', () => {
  test('stays English, with one note for the whole run', async () => {
    const { status, stderr, bytes } = folderWith().run('kit --language fi -o - --quiet');
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/^note: there are no Finnish words.*"words".*--language fi.*\n$/),
    ]);
    expect(textOf(await readPdf(bytes))).toContain('GatesPickets');
  });

  test('has no note once the deck gives some', async () => {
    expect((await parseDeck({ alphabet: 'fi', words: { glue: 'liima' } })).notices).toEqual([]);
  });
});

describe("a deck's own text", () => {
  const copy = template('kidscrabble');

  test('is translated in a copy of a built-in deck, with a note of what was changed since', async () => {
    const settings = { language: 'de' };
    expect((await parseDeck(copy, { settings })).notices).toEqual([]);
    const edited = parse(copy.replace('Hold one tile', 'Hold five tiles'));
    expect((await parseDeck(edited, { settings })).notices).toEqual([
      expect.stringContaining('no German for 1 passage'),
    ]);
    expect(textOf(await pagesOf(edited, 'rules', settings))).toMatch(
      /So wird gespielt.*Hold five tiles/,
    );
  });

  test('is left alone where it only shares a few words with one', async () => {
    const deck = {
      letters: 'A',
      language: 'de',
      rules: [{ heading: 'How to play' }],
      scores: { style: 'table', columns: ['Points'] },
    };
    expect(textOf(await pagesOf(deck))).toMatch(/Points.*Gesamt.*How to play/);
    expect((await parseDeck(deck)).notices).toEqual([]);
  });

  test.each([
    ['star-chart --categories "Lesen,Rechnen"', /Sternetafel.*Lesen.*Sterne/],
    ['star-chart --categories "A,B" --name Klasse', /Klasse.*Sterne/],
    ['word-scores --name X --player-columns "Wort,Wert"', /Wert.*Übrige Steine.*Endstand/],
    ['five-dice --categories "Ones,Paare"', /Fünf Würfel.*Ones.*Paare.*Endsumme$/],
  ])('is translated round what flags put in its place: %s', async (line, expected) => {
    const { bytes, stderr } = folderWith().run(`scores ${line} --language de -o -`);
    expect(textOf(await readPdf(bytes))).toMatch(expected);
    expect(stderr).not.toContain('note:');
  });

  test.each([
    [{ playerColumns: ['Word', 'Points', 'Total'] }, /WordPointsTotal/],
    [{ playerColumns: ['Word', 'Points', 'Total'], totals: ['Final score'] }, /Word.*Final ?score/],
    [{ categories: 'Monday,Tuesday,Wednesday,Thursday,Friday,Saturday' }, /Monday.*Saturday/],
  ])('is left alone in a score sheet of everyday words: %j', async (scores, expected) => {
    const deck = { name: 'Ours', players: 2, language: 'de', scores };
    expect(textOf(await pagesOf(deck))).toMatch(expected);
  });

  test('is translated in a copy of a short deck that keeps its name, or all but its name', async () => {
    const chart = parse(template('star-chart'));
    const shorter = { ...chart.scores, categories: chart.scores.categories.slice(0, 3) };
    for (const deck of [
      { ...chart, name: 'Ours' },
      { ...chart, scores: shorter },
    ])
      expect(textOf(await pagesOf(deck, 'scores', { language: 'de' }))).toMatch(/Montag.*Sterne/);
  });

  test("has no note about what flags add, as it is taken to be in the sheet's language", () => {
    const { stderr } = folderWith().run(
      'scores tally --categories "Vögel,Eier" --language de -o -',
    );
    expect(stderr).not.toContain('note:');
  });

  test('has no note about a passage with no letters', async () => {
    const deck = parse(template('word-scores'));
    deck.scores.totals = [{ title: 'Tiles left', note: '−14' }, '+ 50'];
    expect((await parseDeck(deck, { settings: { language: 'de' } })).notices).toEqual([]);
    deck.scores.totals[0].note = 'Take off 14';
    expect((await parseDeck(deck, { settings: { language: 'de' } })).notices).toEqual([
      expect.stringContaining('no German for 1 passage'),
    ]);
  });

  test('takes a passage from the built-in deck that it has most of', async () => {
    const list = (mark, ...texts) =>
      Object.fromEntries(texts.map((text) => [text, `${mark} ${text}`]));
    const near = list('near', 'Word', 'Points', 'Total');
    const far = list('far', 'Notes', 'Points', 'Total');
    const templates = {
      'near.yaml': '[&Word Word, &Points Points, &Total Total]',
      'far.yaml': '[&Notes Notes, &Points Points, &Total Total]',
    };
    const contents = { language: 'fi', scores: { playerColumns: 'Word,Points,Total' } };
    for (const decks of [
      { near, far },
      { far, near },
    ]) {
      const world = worldWith({
        ...templates,
        'languages/fi.yaml': JSON.stringify({ words: {}, decks }),
      });
      const deck = await load({ name: 'a', contents }, world);
      const text = textOf(await readPdf(await toPdf(await print([{ deck }]))));
      expect(text).toMatch(/near ?Wordnear ?Pointsnear ?Total/);
    }
  });

  test.each(['alphabet-runner', 'numbers'])('is said to stay English in %s', async (name) => {
    const { notices } = await loadDeck(name, { settings: { language: 'de' } });
    expect(notices).toEqual([expect.stringMatching(/there is no German for \d+ passages/)]);
  });
});

describe('init', () => {
  test.each([
    '--alphabet cy',
    '--alphabet ar',
    '--language de',
    '--alphabet hu',
    '--alphabet ar --language en',
  ])('with %s writes a deck that prints the same kit, and has every word to edit', (flags) => {
    const folder = folderWith();
    expect(folder.run(`init kidscrabble own.yaml ${flags}`).stderr).not.toContain('note:');
    const text = String(folder.read('own.yaml'));
    expect(Object.keys(parse(text).words)).toEqual(Object.keys(FIXED_WORDS));
    const isTranslated = !/hu|en$/.test(flags);
    expect([text.includes('model-translated'), text.includes('How to play')]).toEqual([
      isTranslated,
      !isTranslated,
    ]);
    const own = folder.run('kit own.yaml -o -');
    expect(own.stderr).not.toContain('note:');
    expect(own.bytes.equals(folder.run(`kit kidscrabble ${flags} -o -`).bytes)).toBe(true);
  });

  test('keeps an alphabet as one line', () => {
    const folder = folderWith({ 'a.json': '{ "alphabet": "cy" }' });
    folder.run('init a.json');
    expect(parse(String(folder.read('a.yaml')))).toEqual({ madeFrom: 'a', alphabet: 'cy' });
  });
});

test("a fault in a language's file is given with its line", () => {
  const bytes = new TextEncoder().encode('words:\n  glu: liima');
  const fault = { place: expect.objectContaining({ line: 2 }), hints: ['did you mean glue?'] };
  expect(() => readTranslation(bytes, 'fi.yaml')).toThrow(
    expect.objectContaining({ diagnostics: [expect.objectContaining(fault)] }),
  );
});

test('the language is named in the PDF and the SVG, with the title in it', async () => {
  const pdf = (await pdfOf('kidscrabble', 'racks', { alphabet: 'pt-BR' })).toString('latin1');
  expect(pdf).toContain('/Lang (pt-BR)');
  expect(pdf).toContain('(Kidscrabble: suportes)');
  const [svg] = await renderSvg(await parseDeck({ alphabet: 'cy' }));
  expect(svg).toContain('xml:lang="cy"');
});

test('the language reaches the shaper, which gives Serbian its own б', async () => {
  const glyphIn = async (choice) =>
    (await loadFonts(diskWorld(), choice, () => {})).face.shape('б').placed[0].glyph.id;
  const russian = await glyphIn({ language: 'ru' });
  expect(await glyphIn({ language: 'sr' })).not.toBe(russian);
  expect(await glyphIn({ alphabet: 'sr', language: 'en' })).not.toBe(russian);
  expect(await glyphIn({})).toBe(russian);
});

test('no line starts with French punctuation, or parts a figure from what it counts', async () => {
  const { regular } = await loadFonts(diskWorld(), {}, () => {});
  const text = 'Qui joue ? Dites : « À moi » et marquez : 3 points, à 100 % ; puis jouez !';
  fc.assert(
    fc.property(some(11, 30), (width) => {
      const lines = wrap(text, width, { type: regular, size: 1 });
      expect(lines.join(' ')).toBe(text);
      expect(lines.filter((line) => /^[?:»%;!]|[«3]$/.test(line))).toEqual([]);
    }),
  );
});
