// The ready-made deck of first words to sound out.
import { expect, test } from 'vitest';
import { loadDeck } from 'letterdeck';
import { builtInPictureFor } from '../../src/engine/index.js';
import { folderWith } from '../support/cli.js';
import { worldWith } from '../support/passages.js';
import { pagesOf, template } from '../support/print.js';

test('each word is three sounds by the dictionary, and is grouped by its vowel', () => {
  const { letters } = JSON.parse(folderWith().run('check cvc --sounds --json').stdout);
  expect(new Set(letters.map(({ letter }) => letter)).size).toBe(60);
  for (const { letter, sounds, group } of letters) {
    // After a vowel, r, w and y would change it, and x is two sounds.
    expect(letter).toMatch(/^[^aeiou][aeiou][^aeiourwxy]$/);
    expect([sounds, group]).toEqual([letter.split(''), `short ${letter[1]}`]);
  }
  expect(template('cvc')).toContain('model-labelled');
});

test('each has a picture that looks like no other, even in outline', async () => {
  const { letters } = await loadDeck('cvc');
  const world = worldWith({});
  const pictures = await Promise.all(
    letters.map(({ picture }) => builtInPictureFor(picture, world)),
  );
  expect(new Set(pictures.map(({ outlineLook }) => outlineLook)).size).toBe(letters.length);
});

test.each(['a', 'e', 'i', 'o', 'u'])('short %s has words enough for bingo', async (vowel) => {
  const [board] = await pagesOf('cvc', 'bingo', { groups: [`short ${vowel}`] });
  expect(board.text.match(new RegExp(`^\\w${vowel}\\w$`, 'gm')).length).toBeGreaterThan(8);
});

test('its kit is cards and mats, and no command prints it unasked', () => {
  const folder = folderWith();
  expect(folder.run('kit cvc --dry-run').stdout).toBe('out/cvc/cards.pdf\nout/cvc/spell.pdf\n');
  expect(folder.run('kit --dry-run').stdout).not.toContain('cvc');
});
