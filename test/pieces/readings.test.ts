// A reading goes under the word that it reads, and is smaller.
import { describe, expect, test } from 'vitest';
import { pagesOf } from '../support/print.js';
import { boundsOf, cornersOf, gapBetween } from '../support/read-pdf.js';

const listOf = (text) =>
  text.split(/,\s+/).map((row) => {
    const [letter, caption, picture] = row.split('|');
    return { letter, caption, picture };
  });
const JAPANESE =
  listOf(`山|やま|⛰️, 学校|がっこう|🏫, 新幹線|しんかんせん|🚄, 猫|ねこ|🐱, 犬|いぬ|🐶,
  お願いします|おねがいします|🙏, チョコレート|chokorēto|🍫, 魚|さかな|🐟, 花|はな|🌸, 本|ほん|📖`);
const CHINESE = listOf(`山|shān|⛰️, 猫|māo|🐱, 狗|gǒu|🐶, 鱼|yú|🐟, 熊猫|xióngmāo|🐼, 马|mǎ|🐴,
  花|huā|🌸, 公共汽车|gōnggòng qìchē|🚌, 书|shū|📖, 中华人民共和国|Zhōngguó|🏯`);
const bare = (list) => list.map(({ letter, caption }) => ({ letter, caption }));
const asBacks = (list) =>
  list.map(({ letter, caption }, at) => ({ letter: `${at}`, back: letter, backCaption: caption }));

/** A line is in several parts where its letters are from several fonts. */
function linesIn(texts) {
  const lines = [];
  for (const part of texts) {
    const last = lines.at(-1);
    const goesOn =
      last &&
      Math.abs(last.origin.y - part.origin.y) < 0.01 &&
      gapBetween(last, part) < part.size / 2;
    if (!goesOn) lines.push({ ...part });
    else
      Object.assign(last, boundsOf([last, part].flatMap(cornersOf)), {
        text: last.text + part.text,
      });
  }
  return lines;
}

const middleOf = ({ x, width }) => x + width / 2;

describe.each([
  ['Japanese', JAPANESE, 'japanese'],
  ['Chinese', CHINESE, 'simplified'],
])('in %s', (_, list, han) => {
  const cases = ['tiles', 'bingo', 'pairs', 'dominoes', 'loop', 'dice'].flatMap((piece) => [
    [piece, 'alone', bare(list)],
    [piece, 'with pictures', list],
    ...(/pairs|dominoes|loop/.test(piece) ? [[piece, 'as backs', asBacks(list)]] : []),
  ]);
  test.each(cases)('%s, of words %s', async (piece, how, letters) => {
    const keys = piece === 'bingo' && how !== 'alone' ? { match: 'same' } : {};
    const [page] = await pagesOf({ letters, han, ...keys, print: { turn: false } }, piece);
    const lines = linesIn(page.texts);
    const pairs = list.flatMap(({ letter, caption }) =>
      lines.filter(({ text }) => text === caption).map((reading) => ({ letter, reading })),
    );
    expect(pairs.length).toBeGreaterThan(2);
    for (const { letter, reading } of pairs) {
      // Its last line, if it has several.
      const word = lines
        .filter(({ text, origin }) => text && letter.endsWith(text) && origin.y < reading.origin.y)
        .filter((one) => Math.abs(middleOf(one) - middleOf(reading)) < 0.5)
        .toSorted((a, b) => a.y - b.y)
        .at(-1);
      expect(word, letter).toBeDefined();
      expect(reading.size / word.size, letter).toBeLessThan(0.86);
      const gap = reading.y - word.y - word.height;
      expect(gap, letter).toBeGreaterThan(0.3);
      expect(gap, letter).toBeLessThan(word.size * 0.35 + reading.size * 0.6);
    }
  });
});

test('a word that shows a letter in use is no reading, and stays with its picture', async () => {
  const letters = listOf('あ|ari|🐜, い|inu|🐶, う|ushi|🐮');
  const [{ forms }] = await pagesOf({ letters, han: 'japanese' }, 'pairs');
  const cards = forms.map(({ texts }) => texts.map(({ text }) => text).join());
  expect(cards).toEqual(expect.arrayContaining(['あ', 'ari']));
});
