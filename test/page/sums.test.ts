// Sums are chosen without typing.
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { PHONE, isSame, openPage } from '../support/page.js';

const command = (piece, sums) => folderWith().run([piece, '--sums', sums, '-o', '-']);

test("on a phone, taps and keys choose sums, and the PDF is the command's", async () => {
  const user = await openPage(PHONE);
  await user.pick('Numbers');
  await user.pick('Sums');
  await user.tick('2', false);
  expect(await user.text('#at-sums .fault')).toContain('ick at least one table');
  await user.tick('7');
  await user.page.keyboard.press('Tab');
  await user.page.keyboard.press('Space');
  await user.settled();
  expect(isSame(await user.pdf(), command('cards', '7..8 x 1..12'))).toBe(true);
  const sides = await user.page
    .locator('.sums label')
    .evaluateAll((all) => all.flatMap((one) => [one.offsetWidth, one.offsetHeight]));
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);

  await user.pick('Add');
  await user.pick('Times');
  expect(isSame(await user.pdf(), command('cards', '7..8 x 1..12'))).toBe(true);

  await user.pick('Take away');
  await user.pick('Up to 20');
  await user.tick('Loop cards');
  await user.tick('Cards', false);
  expect(isSame(await user.pdf(), command('loop', '1..20 - 1..20'))).toBe(true);

  await user.drop({ 'mine.yaml': 'sums: 25 x 1 to 4' });
  expect(await user.field('Your own sums').inputValue()).toBe('25 x 1 to 4');
});
