// A built-in deck's passages have ids, and a copy of it is known by its words.
import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { load } from '../../src/engine/load.js';
import { builtInDecks } from '../../src/node/decks.js';
import { PIECES } from '../../src/pieces/index.js';
import { folderWith } from '../support/cli.js';
import { passagesById, worldWith } from '../support/passages.js';
import { ROOT, fixture, template } from '../support/print.js';

const CODES = readdirSync(join(ROOT, 'templates/languages')).map((file) => basename(file, '.yaml'));
const RELEASED = JSON.parse(readFileSync(join(ROOT, 'templates/released.json'), 'utf8'));
const WITH_IDS = builtInDecks().filter((deck) => Object.keys(passagesById(deck)).length > 0);

/** For each language, the passages that it is yet to be given, such as `tally.notes`. */
const LACKING = {};

const decksIn = (code) => parse(template(`languages/${code}`)).decks;
const namesIn = (deck, byId = {}) => Object.keys(byId).map((id) => `${deck}.${id}`);

function loadIn(language, contents, files = {}) {
  const overrides = [{ path: ['language'], value: language, source: 'language' }];
  return load({ name: 'copy.yaml', contents }, worldWith(files), { overrides });
}

function textsOf(deck) {
  const texts = [];
  for (const piece of PIECES) piece.texts?.(deck, (text) => String(texts.push(text)), deck);
  return texts;
}

const messagesOf = ({ warnings }) => warnings.map(({ code, message }) => `${code}: ${message}`);
const leftInEnglish = (count) => [
  expect.stringMatching(new RegExp(`^untranslated: there is no \\w+ for ${count} passage`)),
];

describe('ids', () => {
  test.each(WITH_IDS)('each passage of %s has one of its own', async (name) => {
    const english = Object.values(passagesById(name));
    const texts = textsOf(await loadIn('en', template(name)));
    expect(texts.filter((text) => !english.includes(text))).toEqual([]);
    expect(template(name).match(/&\S+/g)).toHaveLength(new Set(english).size);
  });

  test.each(CODES)('%s lacks only those that are listed, and has none that is unknown', (code) => {
    const given = Object.entries(decksIn(code)).flatMap(([deck, byId]) => namesIn(deck, byId));
    const current = WITH_IDS.flatMap((deck) => namesIn(deck, passagesById(deck)));
    const released = Object.keys(RELEASED).flatMap((deck) => namesIn(deck, RELEASED[deck]));
    expect(current.filter((name) => !given.includes(name))).toEqual(LACKING[code] ?? []);
    expect(given.filter((name) => ![...current, ...released].includes(name))).toEqual([]);
  });

  test.each(WITH_IDS)('are left out of a copy of %s', (name) => {
    const folder = folderWith();
    folder.run(`init ${name} own.yaml`);
    const copy = String(folder.read('own.yaml'));
    expect(copy.replace(/.*\n/, '')).not.toContain('&');
    expect(parse(copy)).toEqual(parse(template(name)));
  });
});

describe('a stored copy', () => {
  const copies = [
    ...readdirSync(fixture('copies')).map((file) => `copies/${file}`),
    'page-store/1/profile/kidscrabble.yaml',
  ];
  const read = (path) => readFileSync(fixture(path), 'utf8');

  test.each(copies)('%s is translated whole, whatever its template says now', async (path) => {
    const emptied = Object.fromEntries(WITH_IDS.map((deck) => [`${deck}.yaml`, '']));
    for (const code of CODES) {
      const deck = await loadIn(code, read(path), emptied);
      expect([code, messagesOf(deck)]).toEqual([code, []]);
      expect(deck.translation.passages.size).toBeGreaterThan(0);
    }
  });

  test('has the translation of each id, and of both where a passage has since become two', async () => {
    const { kidscrabble: german } = decksIn('de');
    const deck = await loadIn('de', read('page-store/1/profile/kidscrabble.yaml'));
    expect(textsOf(deck)).toEqual(
      expect.arrayContaining([
        german.deal,
        german.fewer,
        `${german.start} ${german['start-board']}`,
        `${german.mix} ${german['mix-board']}`,
      ]),
    );
  });

  test('from before there were translations is printed as written', async () => {
    const deck = await loadIn('de', read('released/1/decks/kids.yaml'));
    expect([deck.translation.passages.size, messagesOf(deck)]).toEqual([0, leftInEnglish(34)]);
  });
});

describe('a reworded passage', () => {
  const { fewer } = passagesById('kidscrabble');
  const reworded = template('kidscrabble').replace(fewer, 'Take one less.');

  test('is still translated in its template, and in a copy of that', async () => {
    for (const contents of [reworded, parse(reworded)]) {
      const deck = await loadIn('de', contents, { 'kidscrabble.yaml': reworded });
      expect(textsOf(deck)).toContain(decksIn('de').kidscrabble.fewer);
      expect(messagesOf(deck)).toEqual([]);
    }
  });

  test('is printed as written in a copy, even one that has kept its id', async () => {
    for (const contents of [reworded, parse(reworded)]) {
      const deck = await loadIn('de', contents);
      expect(textsOf(deck)).toContain('Take one less.');
      expect(messagesOf(deck)).toEqual(leftInEnglish(1));
    }
  });
});
