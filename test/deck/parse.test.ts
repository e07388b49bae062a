import { describe, expect, test } from 'vitest';
import { loadDeck, parseDeck } from 'letterdeck';
import { deckJsonSchema } from '../support/json-schema.js';
import { brief, refusal } from '../support/print.js';

const yaml = (text, options) => parseDeck(text, { fileName: 'deck.yaml', ...options });

test('the values in the template give CANNY = 32', async () => {
  const { letters } = await loadDeck('alphabet-runner');
  const valueOf = (played) =>
    letters.find(({ letter }) => letter.split('/').includes(played)).value;
  expect(Array.from('CANNY', valueOf)).toEqual([2, 1, 8, 8, 13]);
  expect(letters.map(({ value }) => value)).toEqual(Array.from({ length: 14 }, (_, at) => at + 1));
});

test('every fault is reported in one run, in order, with its place, key and a hint', async () => {
  const text = [
    'playrs: 3',
    'letters:',
    '  - { letter: A, vlaue: 1 }',
    '  - { letter: B, count: -2 }',
    'tiles: { size: 24 }',
    'cards: { suits: [harts] }',
  ];
  const { code, faults } = await refusal(yaml(text.join('\n')));
  expect(code).toBe('deck');
  expect(faults).toEqual([
    { place: 'deck.yaml:1:1: playrs', message: 'unknown key', hint: 'did you mean players?' },
    { place: 'deck.yaml:3:18: vlaue', message: 'unknown key', hint: 'did you mean value?' },
    {
      place: 'deck.yaml:4:5: count',
      message: '"-2" is negative',
      hint: expect.stringContaining('how many'),
    },
    {
      place: 'deck.yaml:5:16: tiles.size',
      message: '"24" has no unit',
      hint: 'write 24mm, 2.4cm or 1in',
    },
    {
      place: 'deck.yaml:6:18: cards.suits[0]',
      message: 'can\'t be "harts"',
      hint: 'did you mean hearts?',
    },
  ]);
});

test('JSON faults have a line and a column too', async () => {
  const error = await refusal(
    parseDeck('{\n  "letters": "A B",\n  "tiles": {"size": "24"}\n}', { fileName: 'deck.json' }),
  );
  expect(error.faults[0].place).toBe('deck.json:3:21: tiles.size');
});

describe('letters', () => {
  test.each([
    ['a line', 'letters: N Y NO, CH B/C _', 'N×1 Y×1 NO×1 CH×1 B/C×1 _×1'],
    [
      'words that YAML knows',
      'letters: [no, true, null, 007, 1.50]',
      'no×1 true×1 null×1 007×1 1.50×1',
    ],
    [
      'a map, digits in written order',
      'letters: { B: { count: 2 }, 9: { value: 1 }, 1: }',
      'B×2 9×1(1) 1×1',
    ],
    ['a list of one-key maps', 'letters:\n  - A: { points: 1, qty: 2 }\n  - B', 'A×2(1) B×1'],
    ['a bare list', '- { Letter: A, Count: 2 }\n- B', 'A×2 B×1'],
    [
      'blanks',
      'letters: [{ letter: "?", value: 0 }, { letter: "*", value: 1 }, Blank]',
      '_×1(0) *×1(1) _×1',
    ],
    ['repeats', 'letters: A B A', 'A×2 B×1'],
    ['aliases', 'letters:\n  A: &common { count: 9 }\n  E: *common', 'A×9 E×9'],
    ['non-breaking spaces after keys', 'name:\u00a0x\nletters:\u00a0A B', 'A×1 B×1'],
    ['a code fence', '```yaml\nletters: A B\n```\n', 'A×1 B×1'],
  ])('may be %s', async (_, text, letters) => expect(brief(await yaml(text))).toBe(letters));

  test.each([
    ['letters: ABCDEF', /one word or several letters/],
    ['letters:\n  - letter: ?\n    value: 0', /deck.yaml:2:.*\n.*put quotes round a sign/],
    ['letters:\n  *: 2', /put quotes round a sign/],
    ['letters:\n  - letter: !', /put quotes round a sign/],
    ['letters:\n  A:1\n  B:2', /"A:1" looks like a letter with a number/],
    ['letters: [A:1]', /looks like a letter with a number/],
    ['letters:\n  - A: 1\n  - B: 2', /counts or values/],
    ['name: Mine\nleters: A B', /did you mean letters\?/],
    ['letters: A B\nletters: C D', /:2:1: letters: is given twice/],
    ['letters: A B\n---\nletters: C D', /second document/],
    ['letters: A B\nversion: 2', /newer letterdeck/],
    ['letters: A B\ntiles:\n\tsize: 1in', /indent with spaces/],
    ['letters: A B\ntiles: { size: 20x30mm }', /not square/],
    ['letters: A B\n__proto__: { name: x }', /unknown key/],
    ['letters: A B\nlanguage: Welsh', /not a language code/],
    ['letters: A B\ncards: { suits: [hearts, hearts] }', /twice/],
    ['', /letters: is missing/],
  ])('%j is refused', async (text, message) =>
    expect((await refusal(yaml(text))).message).toMatch(message),
  );

  test('rows of bare numbers take --columns', async () => {
    expect(
      brief(
        await yaml('letters: [[A, 1, 9], [B, 3, 2]]', { columns: ['letter', 'value', 'count'] }),
      ),
    ).toBe('A×9(1) B×2(3)');
  });
});

describe('case', () => {
  test.each([
    ['i ı', { case: 'upper', language: 'tr' }, 'İ×1 I×1'],
    ['I İ', { case: 'lower', language: 'tr' }, 'ı×1 i×1'],
    ['i ß', { case: 'upper' }, 'I×1 ẞ×1'],
    ['a ch B/C 7', { case: 'both' }, 'Aa×1 CH ch×1 Bb/Cc×1 7×1'],
    ['a B', {}, 'a×1 B×1'],
  ])('%s with %j', async (letters, settings, printed) =>
    expect(brief(await parseDeck({ letters, ...settings }))).toBe(printed),
  );

  test('an İ with no language is taken for Turkish, aloud', async () => {
    const deck = await parseDeck({ letters: 'I İ', case: 'lower' });
    expect([brief(deck), ...deck.notices]).toEqual(['ı×1 i×1', expect.stringContaining('Turkish')]);
  });
});

test('the shipped JSON Schema is the one that the zod schema gives', async () => {
  const schema = deckJsonSchema();
  expect(schema).toMatchObject({
    properties: { letters: {}, color: {} },
    additionalProperties: false,
  });
  await expect(`${JSON.stringify(schema, undefined, 2)}\n`).toMatchFileSnapshot(
    '../../templates/deck.schema.json',
  );
});
