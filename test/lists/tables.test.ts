import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { loadDeck, parseDeck } from 'letterdeck';
import { brief, fixture, refusal } from '../support/print.js';
import { encoded } from '../support/readings.js';

const sample = (name, columns) =>
  loadDeck(fixture(`tables/${name}`), { columns: columns?.split(',') });
const table = (source, columns) =>
  parseDeck(source, { fileName: 'table', columns: columns?.split(',') });

describe('files as people save them', () => {
  test.each([
    [
      'title-and-total.csv',
      undefined,
      'A×3(1) B×2(3) CH×1(5)',
      /skipped the title.*\n.*skipped the total in row 8/,
    ],
    ['unicode-text.txt', undefined, 'Ж×1 Й×2 Ω×3', /^$/],
    ['space-for-blank.csv', undefined, '_×2(0) a×9(1) b×2(3)', /^$/],
    ['id-column.csv', undefined, 'A×2 C×1', /ignored column "id"\n.*leaves out "B"/],
    ['unknown-count.csv', 'letter,count,value', 'E×15(1) N×9(1)', /^$/],
    ['no-header.txt', 'letter,value,count', 'A×9(1) B×2(3) _×2(0)', /comment in row 1/],
    ['one-column.txt', undefined, 'a×1 b×1 ch×1 é×1 ?×1', /^$/],
    ['flat-map.yaml', 'letter,count', 'N×8 O×11 Y×3', /^$/],
    ['nested-map.json', undefined, 'a×9(1) q×1(10)', /^$/],
  ])('%s is read', async (name, columns, letters, notices) => {
    const deck = await sample(name, columns);
    expect(brief(deck)).toBe(letters);
    expect(deck.notices.join('\n')).toMatch(notices);
  });

  test.each([
    ['unknown-count.csv', /column "prevalence"\n.*columns: \[/],
    ['windows-1252.csv', /not UTF-8\n.*"CSV UTF-8" or .xlsx.*"windows-1250" for Polish/],
    ['no-header.txt', /no header.*\n.*columns: \[/],
    ['flat-map.yaml', /counts or values\n.*columns: \[/],
    ['damaged.csv', /row 3: .*damaged[^]*row 4: .*damaged/],
    ['frequencies.csv', /169,970 pieces is over the limit of 50,000/],
    [
      'bad-counts.csv',
      /row 2: .*negative[^]*row 3: .*whole[^]*row 4: .*empty[^]*row 5: .*not a number/,
    ],
  ])('%s is refused', async (name, message) =>
    expect((await refusal(sample(name))).message).toMatch(message),
  );
});

test('windows-1252.csv is read once its encoding is named', async () => {
  const deck = await loadDeck(fixture('tables/windows-1252.csv'), { encoding: 'windows-1252' });
  expect(brief(deck)).toBe('Ä×1(6) Œ×1(10) Š×2(4) _×2');
});

test.each([
  ['a.pdf', Buffer.from('%PDF-1.7\n\xe2\xe3', 'latin1'), /a PDF.*\n.*paste/],
  ['a.doc', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /a Word document.*\n.*paste/],
  ['a.txt', Buffer.from('{\\rtf1 cat}'), /a Word document.*\n.*paste/],
  ['a.pages', zipSync({ 'Index/Document.iwa': new Uint8Array(1) }), /a Pages document.*\n.*paste/],
  ['a.numbers', zipSync({ 'Index/Document.iwa': new Uint8Array(1) }), /a Numbers.*\n.*\.xlsx/],
  ['a.txt', Buffer.from('cat\ndog', 'utf16le'), /not UTF-8/],
])('%s is called what it is', async (fileName, bytes, message) => {
  expect((await refusal(parseDeck(bytes, { fileName }))).message).toMatch(message);
});

describe('text', () => {
  test.each([
    ['sep=', 'sep=|\nletter|count\nA|2', 'A×2'],
    ['old Mac line ends', 'letter,count\rA,2\rB,1\r', 'A×2 B×1'],
    ['long headings', 'Tile,Number of tiles,Points per tile\nA,2,3', 'A×2(3)'],
    ['headings in Welsh', 'Llythyren;Nifer;Sgôr\nLL;1;5', 'LL×1(5)'],
    ['empty columns and direction marks', ',letter,,count\n,\u200eA\u00a0,,2\u200f', 'A×2'],
    ['a title with commas', 'Tiles, class 2, spring\nletter;count\nA;2', 'A×2'],
    ['a title that is a heading', 'Letters\nletter,count\nA,2', 'A×2'],
    ['quoted signs', 'letter,count\n",",1\n"""",2\n#,3', ',×1 "×2 #×3'],
    ['a comment with a stray quote', '# the "big, set\nletter,count\nA,2', 'A×2'],
    ['a repeated header', 'letter,count\nA,2\nletter,count\nB,1', 'A×2 B×1'],
    ['a quotation mark that is never closed', 'letter,count\nA,1\n"B,2\nC,3', 'A×1 "B×2 C×3'],
    [
      'sight words that are also headings',
      'the\nword\nnumber\ntotal\ncount',
      'the×1 word×1 number×1 total×1 count×1',
    ],
    ['a heading over one column', 'Sight words\nthe\nice cream', 'the×1 ice cream×1'],
    ['columns lined up with spaces', 'letter  count\nA       9\nCH      2', 'A×9 CH×2'],
    ['bullets', '• the\n• ice cream', 'the×1 ice cream×1'],
    ['a Markdown table', '| Letter | Count |\n|---|--:|\n| blank tile | 2 |', '_×2'],
    ['one line of letters', 'a b ch', 'a×1 b×1 ch×1'],
    ['digits for faces', '1\n2\n3', '1×1 2×1 3×1'],
  ])('with %s', async (_, text, letters) => expect(brief(await table(text))).toBe(letters));

  test.each([
    ['a footnote', 'letter,count\nA,2\nB,1\n\nMade for class 2', 'A×2 B×1'],
    ['a total that is out of date', 'letter,count\nA,2\nB,1\nTOTAL:,7', 'A×2 B×1'],
    ['a total with no label', 'letter,count\nA,2\nB,3\n,5', 'A×2 B×3'],
    ['a title over one column', 'Week one list\n\nthe\nand', 'the×1 and×1'],
    ['an unknown heading over one column', 'Stafur\nA\nB\nD', 'A×1 B×1 D×1'],
    ['one row', 'a,b,ch', 'a×1 b×1 ch×1'],
    [
      'one row with heading words in it',
      'the, words, of, number, no, a',
      'the×1 words×1 of×1 number×1 no×1 a×1',
    ],
    ['one line of words', 'the and of', 'the×1 and×1 of×1'],
    ['lines of letters', 'A B C\nD E F', 'A×1 B×1 C×1 D×1 E×1 F×1'],
  ])('with %s asks', async (_, text, first) => {
    expect(brief((await refusal(table(text))).readings[0])).toBe(first);
  });

  test.each([
    ['two count columns', 'letter,count,qty\nA,1,2', /"count" and "qty"/],
    [
      'a column that may only number the rows',
      'No.,Word\n1,the\n2,and',
      /columns: \["count","letter"\]/,
    ],
    ['an unknown header', 'Tákn,Fjöldi\nA,2\nB,1', /columns: \[/],
    ['counts with no letters', 'count\n9\n2', /could be a heading/],
    ['a back with no front', 'Word,Back\nchat,cat\n,dog', /row 3: letter: is empty/],
    ['thousands or a decimal', 'letter;count\nA;1,000', /thousands or a decimal/],
    ['letters lost to question marks', 'letter,count\n?,2\n?,3', /row 2: .*saving loses letters/],
    ['text encoded twice', 'letter,count\nÃ©,2', /damaged/],
    ['a spreadsheet error', 'letter,count\nA,1\n#REF!,2', /row 3: .*spreadsheet error/],
    ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old .xls/],
    [
      'an unquoted decimal comma',
      'letter,count,value\nA,1,2,5',
      /a cell of row 2 .* has no heading/,
    ],
    ['a header alone', 'letter,count\n', /no letters/],
  ])('with %s stops', async (_, text, message) =>
    expect((await refusal(table(text))).message).toMatch(message),
  );

  test('the columns option skips columns, and ignores those after the last', async () => {
    expect(brief(await table('7,A,2,9\n8,B,1,9', 'skip,letter,count'))).toBe('A×2 B×1');
    expect(brief(await table('Tákn,Fjöldi\nA,2', 'letter,count'))).toBe('A×2');
    expect((await refusal(table('A\nB', 'letter,count'))).message).toMatch(
      /more columns than the 1 found/,
    );
    expect((await refusal(table('A,1', 'count,value'))).code).toBe('usage');
  });
});

describe('options', () => {
  test.each([
    [{ header: 2 }, 'cat,2\nWord,Copies\ndog,3', 'dog×3'],
    [{ header: 1 }, 'cat\ndog', 'dog×1'],
    [{ header: 'none' }, 'word\ncat', 'word×1 cat×1'],
    [{ split: 'spaces' }, 'in the box\non a mat', 'in×1 the×1 box×1 on×1 a×1 mat×1'],
    [{ split: 'spaces' }, '1 2 3\n4 5', '1×1 2×1 3×1 4×1 5×1'],
    [{ split: 'commas' }, 'ice cream, jam\nhot dog', 'ice cream×1 jam×1 hot dog×1'],
    [{ split: 'commas' }, 'Word;Count\ncat, dog;2', 'cat×2 dog×2'],
    [{ split: 'none' }, 'a b c', 'a b c×1'],
    [{ split: 'lines' }, 'Diaz, Mia\nAli, Omar', 'Diaz, Mia×1 Ali, Omar×1'],
    [{ split: 'cells' }, 'a,1\nb,2', 'a×1 1×1 b×1 2×1'],
    [{ columns: ['skip', 'letter'] }, '1.\tcat\n2.\tdog', 'cat×1 dog×1'],
    [{ columns: ['letter'] }, 'ice cream\njam\ntea\negg', 'ice cream×1 jam×1 tea×1 egg×1'],
    [{ strays: 'print' }, 'cat\nWeek 2\ndog\nhen', 'cat×1 Week 2×1 dog×1 hen×1'],
    [{ encoding: 'shift_jis' }, Buffer.from('8e52', 'hex'), '山×1'],
    [{ encoding: 'gbk' }, Buffer.from('c9bd', 'hex'), '山×1'],
    [{ encoding: 'big5' }, Buffer.from('a473', 'hex'), '山×1'],
    [{ encoding: 'euc-kr' }, Buffer.from('bbea', 'hex'), '산×1'],
    [{ encoding: 'cp1250' }, Buffer.from('\ufeffŁ'), 'Ł×1'],
    [{ encoding: 'cp1254' }, encoded('ışık', 'windows-1254'), 'ışık×1'],
    [{ encoding: 'Mac Roman' }, encoded('schön', 'macintosh'), 'schön×1'],
  ])('%j reads %j', async (options, source, letters) =>
    expect(brief(await parseDeck(source, options))).toBe(letters),
  );
});

describe('notes', () => {
  test.each([
    [
      'A\nA\nA\nB\nB\nC',
      ['table: "A" and "B" are listed again, with 3 repeats; the counts are added up'],
    ],
    ['# Week 2\ncat', ['table: skipped the comment in row 1']],
  ])('of %j', async (text, notes) => expect((await table(text)).notices).toEqual(notes));
});

describe('lists of Chinese and Japanese', () => {
  const offered = async (text) => {
    const { readings } = await parseDeck(text, { fileName: 'table' }).catch((error) => error);
    return readings.map(({ options }) => options.columns?.join());
  };

  test.each(['猫，cat\n狗，dog', 'cat，猫\ndog，狗', '猫：cat\n狗： dog', '猫＝cat\n狗＝dog'])(
    'the signs of their keyboards may part %j',
    async (text) => {
      expect((await offered(text))[0]).toBe('letter,back');
      const { letters } = await table(text, 'letter,back');
      expect(new Set([letters[1].letter, letters[1].back])).toEqual(new Set(['dog', '狗']));
    },
  );

  test('a comma between their own words is part of the text', async () => {
    expect(brief(await table('你好，老师\n再见，同学'))).toBe('你好，老师×1 再见，同学×1');
  });

  test.each([
    ['English,Chinese,Pinyin\ncat,猫,māo', { letter: 'cat', back: '猫', backCaption: 'māo' }],
    ['Chinese,English,Pinyin\n猫,cat,māo', { letter: '猫', back: 'cat', caption: 'māo' }],
    ['Kanji,English,Kana\n山,mountain,やま', { letter: '山', back: 'mountain', caption: 'やま' }],
    [
      '단어,뜻,예문\n물,water,물을 마셔요.',
      { letter: '물', back: 'water', backCaption: '물을 마셔요.' },
    ],
    ['单词,音标,释义\ncat,/kæt/,猫', { letter: 'cat', back: '猫', caption: '/kæt/' }],
  ])('in %j, a reading goes under the word that it reads', async (text, face) => {
    expect((await table(text)).letters).toEqual([{ count: 1, ...face }]);
  });

  test.each([
    ['猫，māo，cat\n狗，gǒu，dog', 'letter,caption,back'],
    ['山,mountain,やま\n川,river,かわ', 'letter,back,caption'],
    ['cat,猫,māo\ndog,狗,gǒu', 'letter,back,backCaption'],
  ])('with no header, so does that of %j in the first reading', async (text, columns) => {
    expect((await offered(text))[0]).toBe(columns);
  });
});
