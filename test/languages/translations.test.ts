import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadDeck, renderPdf } from 'letterdeck';
import { FIXED_WORDS } from '../../src/engine/schema.js';
import { placeholdersIn } from '../../src/settings/word-keys.js';
import { folderWith } from '../support/cli.js';
import { passagesById } from '../support/passages.js';
import { ROOT, fixture, template } from '../support/print.js';
import { gapBetween, pointsOf, readPdf } from '../support/read-pdf.js';

const FOLDER = join(ROOT, 'templates/languages');
const CODES = readdirSync(FOLDER).map((file) => basename(file, '.yaml'));

const textsIn = (value) =>
  typeof value === 'object' ? Object.values(value).flatMap(textsIn) : [String(value)];
const textOf = (pages) => pages.flatMap(({ texts }) => texts.map(({ text }) => text)).join('');
const wordsIn = (value) =>
  textsIn(value)
    .join(' ')
    .replaceAll(/\{\w+\}/g, '')
    .toLowerCase()
    .match(/[\p{L}\p{M}]+/gu) ?? [];
const PASSAGES = passagesById('kidscrabble');

const SCORE_DECKS = ['five-dice', 'word-scores', 'star-chart', 'reward-chart'];

function linesOn(pages) {
  // A line is in several parts where its font changes, and the large letters are no words.
  return pages.map((page) =>
    page.texts
      .map(({ text, origin }, at, all) => {
        const last = all[at - 1];
        const runsOn =
          last &&
          Math.min(Math.abs(last.origin.y - origin.y), Math.abs(last.origin.x - origin.x)) <
            0.001 &&
          gapBetween(last, all[at]) < 0.8;
        return runsOn ? text : ` ${text}`;
      })
      .join(''),
  );
}

const unreadableOn = (pages) =>
  pages
    .flatMap(({ texts }) => texts)
    .filter((text) => text.text.trim() && (text.isClipped || pointsOf(text) < 6))
    .map(({ text }) => text);

/** Names, units and flags, which stay as they are. */
const NAMES =
  `kidscrabble peyton reese reeses peytonreese weebly com games html letterdeck scrabble bananagrams
  letter mm margin back shift turned`.split(/\s+/);
/** The English words that are words of the language too. */
const SHARED = {
  de: 'alphabet also die name',
  es: 'base dice',
  fr: 'alphabet date face long page point points second surface total',
  pt: 'base cereal total use',
  pl: 'ten',
  cy: 'bar',
};

/** The same, on the score sheets. */
const SHARED_IN_SCORES = {
  de: 'bonus chance die full house name',
  es: 'final full',
  fr: 'chance date final full mon points score total',
  pt: 'chance final for full house some total',
};

/** How each language speaks of letters and of the alphabet. */
const OF_LETTERS = {
  ar: /حرف|حروف|هجائ/,
  cy: /lythyr|lythr|wyddor/i,
  de: /buchstab|alphabet/i,
  es: /letra|abecedario/i,
  fr: /lettre|alphabet/i,
  he: /אותיות|(^|\s)(מה|ה)?אות\s|אלפבית/,
  pl: /liter|alfabe/i,
  pt: /letra|alfabeto/i,
  uk: /літер|абет/i,
};

/** For each language, the fixed words that it is yet to be given. The sheets say them in English. */
const LACKING = {};

test('those that were promised ship', () => {
  expect(CODES).toEqual(expect.arrayContaining(['de', 'es', 'fr', 'pt', 'pl', 'cy', 'uk', 'ar']));
});

describe.each(CODES)('%s', (code) => {
  const file = readFileSync(join(FOLDER, `${code}.yaml`), 'utf8');
  const { words, decks } = parse(file);

  test('says who translated it', () => {
    expect(file).toMatch(/^#.*model-translated, and no native speaker has checked it/);
  });

  test('lacks only the words that are listed', () => {
    expect(Object.keys(FIXED_WORDS).filter((key) => !(key in words))).toEqual(LACKING[code] ?? []);
  });

  test("has each word's slots and plural forms", () => {
    const plurals = new Intl.PluralRules(code);
    const forms = new Set(Array.from({ length: 200 }, (_, at) => plurals.select(at + 1)));
    for (const [key, message] of Object.entries(words)) {
      expect([key, placeholdersIn(message).toSorted()]).toEqual([
        key,
        placeholdersIn(FIXED_WORDS[key]).toSorted(),
      ]);
      const missing = [...forms].filter((form) => typeof message !== 'string' && !message[form]);
      expect([key, missing]).toEqual([key, []]);
    }
  });

  test.each(Object.keys(decks))(
    'has the figures of each passage of %s, and no two alike',
    (deck) => {
      const given = Object.entries(passagesById(deck)).filter(([id]) => id in decks[deck]);
      for (const [id, english] of given)
        expect([id, decks[deck][id].match(/\d+/g)]).toEqual([id, english.match(/\d+/g)]);
      const all = Object.values(decks[deck]);
      expect(new Set(all).size).toBe(all.length);
    },
  );

  test.each(['a4', 'letter'])(
    'prints each score deck and a survey on one sheet of %s, readably and with no English',
    async (paper) => {
      const sheets = [];
      const survey = ['tally', { style: 'survey' }];
      for (const [name, scores] of [...SCORE_DECKS.map((deck) => [deck, {}]), survey]) {
        const settings = { language: code, scores, print: { paper } };
        const deck = await loadDeck(name, { settings });
        const notices = [...deck.notices];
        const pages = await readPdf(
          await renderPdf(deck, { onNotice: (one) => notices.push(one) }),
        );
        expect([name, pages.length, notices, unreadableOn(pages)]).toEqual([name, 1, [], []]);
        sheets.push(...pages);
      }
      const english = new Set(wordsIn([FIXED_WORDS, [...SCORE_DECKS, 'tally'].map(passagesById)]));
      const left = [...new Set(wordsIn(linesOn(sheets)))].filter(
        (word) => word.length > 2 && english.has(word) && !NAMES.includes(word),
      );
      expect(left.toSorted((a, b) => a.localeCompare(b)).join(' ')).toBe(
        SHARED_IN_SCORES[code] ?? '',
      );
    },
  );

  test("speaks of letters in Kidscrabble's rules, unless the tiles are numbers", async () => {
    const rulesWith = async (letters) => {
      const line = `rules kidscrabble --letters ${letters} --language ${code} -o -`;
      const { bytes, stderr } = folderWith().run(line);
      expect(stderr).not.toContain('note:');
      return textOf(await readPdf(bytes));
    };
    expect(await rulesWith('A..Z')).toMatch(OF_LETTERS[code]);
    expect(await rulesWith('1..20')).not.toMatch(OF_LETTERS[code]);
  });

  test('translates the whole of a copy of Kidscrabble that has its earlier wording', async () => {
    const copy = fixture('page-store/1/profile/kidscrabble.yaml');
    expect(readFileSync(copy, 'utf8')).toContain('in a row near the middle');
    // Each direction has passages of its own.
    for (const alphabet of ['en', 'he']) {
      const deck = await loadDeck(copy, { settings: { alphabet, language: code } });
      const pages = await readPdf(await renderPdf(deck, { pieces: ['rules'] }));
      expect(deck.notices).toEqual([]);
      expect(textOf(pages)).not.toMatch(/\b(the|every|lettered) /);
    }
  });

  test.each(['a4', 'letter'])(
    'on %s leaves no English, and no text clipped or under 6 pt',
    async (paper) => {
      const notices = [];
      const printed = async (name, settings, pieces) => {
        const deck = await loadDeck(name, {
          settings: { ...settings, print: { paper, ...settings.print } },
        });
        notices.push(...deck.notices);
        return readPdf(
          await renderPdf(deck, { pieces, onNotice: (notice) => notices.push(notice) }),
        );
      };
      const others = {
        alphabet: code,
        players: 2,
        tiles: { each: 1, blanks: 2 },
        cards: { suits: 'hearts' },
      };
      const pages = [
        await printed('kidscrabble', { alphabet: code }),
        await printed('kidscrabble', { ...others, scores: { style: 'table' } }, [
          'scores',
          'box',
          'rules',
        ]),
        await printed('kidscrabble', { ...others, print: { backs: 'fold', sets: 2 } }, ['tiles']),
        await printed('kidscrabble', others, ['box']),
        await printed('tally', { language: code }),
        await readPdf(folderWith().run(`calibrate --language ${code} --paper ${paper} -o -`).bytes),
      ].flat();

      // A long alphabet's strips can fill a sheet of Letter.
      const isAboutPaper = (notice) =>
        notice.includes('"6.35mm" saves') ||
        (paper === 'letter' && notice.startsWith('strip: no room'));
      expect(notices.filter((notice) => !isAboutPaper(notice))).toEqual([]);
      expect(unreadableOn(pages)).toEqual([]);
      const english = new Set(
        wordsIn([FIXED_WORDS, PASSAGES, parse(template('tally')).scores, 'Scores']),
      );
      const left = [...new Set(wordsIn(linesOn(pages)))].filter(
        (word) => word.length > 2 && english.has(word) && !NAMES.includes(word),
      );
      expect(left.toSorted((a, b) => a.localeCompare(b)).join(' ')).toBe(SHARED[code] ?? '');
    },
  );
});
