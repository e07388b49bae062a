import { describe, expect, test } from 'vitest';
import { loadDeck, parseDeck } from '../../src/index.js';
import { encoded } from '../support/readings.js';
import { brief, fixture, refusal } from '../support/print.js';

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
      /skipped the title.*\n.*skipped the total row$/,
    ],
    ['windows-1252.csv', undefined, 'Ä×1(6) Œ×1(10) Š×2(4) _×2', /Windows-1252/],
    ['unicode-text.txt', undefined, 'Ж×1 Й×2 Ω×3', /^$/],
    ['space-for-blank.csv', undefined, '_×2(0) a×9(1) b×2(3)', /for a blank/],
    ['id-column.csv', undefined, 'A×2 C×1', /ignored column "id"\n.*leaves out "B"/],
    ['unknown-count.csv', 'letter,count,value', 'E×15(1) N×9(1)', /for the header/],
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
    ['unknown-count.csv', /"prevalence" is full of numbers\n.*columns: \[/],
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

describe('text', () => {
  test.each([
    ['sep=', 'sep=|\nletter|count\nA|2', 'A×2'],
    ['old Mac line ends', 'letter,count\rA,2\rB,1\r', 'A×2 B×1'],
    ['long headings', 'Tile,Number of tiles,Points per tile,Total points\nA,2,3,6', 'A×2(3)'],
    ['headings in Welsh', 'Llythyren;Nifer;Sgôr\nLL;1;5', 'LL×1(5)'],
    ['empty columns and direction marks', ',letter,,count\n,\u200eA\u00a0,,2\u200f', 'A×2'],
    ['a title with commas', 'Tiles, class 2, spring\nletter;count\nA;2', 'A×2'],
    ['a title that is a heading', 'Letters\nletter,count\nA,2', 'A×2'],
    ['quoted signs', 'letter,count\n",",1\n"""",2\n#,3', ',×1 "×2 #×3'],
    ['a comment with a stray quote', '# the "big, set\nletter,count\nA,2', 'A×2'],
    [
      'a footnote and a repeated header',
      'letter,count\nA,2\nletter,count\nB,1\n\nMade for class 2',
      'A×2 B×1',
    ],
    ['a row of units', 'letter,count\n,(each)\nA,2', 'A×2'],
    ['a total that is out of date', 'letter,count\nA,2\nB,1\nTOTAL:,7', 'A×2 B×1'],
    [
      'sight words that are also headings',
      'the\nword\nnumber\ntotal\ncount',
      'the×1 word×1 number×1 total×1 count×1',
    ],
    [
      '"total" among counted words',
      'word,count\nthere,2\nwhere,2\ntotal,2',
      'there×2 where×2 total×2',
    ],
    ['a heading over one column', 'Sight words\nthe\nice cream', 'the×1 ice cream×1'],
    ['a title over one column', 'Week one list\n\nthe\nand', 'the×1 and×1'],
    ['one row', 'a,b,ch', 'a×1 b×1 ch×1'],
    ['one line of words', 'the and of', 'the×1 and×1 of×1'],
    ['lines of letters', 'A B C\nD E F', 'A×1 B×1 C×1 D×1 E×1 F×1'],
    ['columns lined up with spaces', 'letter  count\nA       9\nCH      2', 'A×9 CH×2'],
    ['bullets', '• the\n• ice cream', 'the×1 ice cream×1'],
    ['a Markdown table', '| Letter | Count |\n|---|--:|\n| blank tile | 2 |', '_×2'],
    ['digits for faces', '1\n2\n3', '1×1 2×1 3×1'],
  ])('with %s', async (_, text, letters) => expect(brief(await table(text))).toBe(letters));

  test.each([
    ['two count columns', 'letter,count,qty\nA,1,2', /could each be the count/],
    [
      'a column that may only number the rows',
      'No.,Word\n1,the\n2,and',
      /columns: \["count","letter"\]/,
    ],
    ['an unknown header', 'Tákn,Fjöldi\nA,2\nB,1', /columns: \[/],
    ['an unknown heading over one column', 'Stafur\nA\nB\nD', /title or a word/],
    ['counts with no letters', 'count\n9\n2', /which column holds the letters/],
    ['a total with no label', 'letter,count\nA,2\nB,3\n,5', /row 4: .*blanks or a total/],
    ['thousands or a decimal', 'letter;count\nA;1,000', /thousands or a decimal/],
    ['letters lost to question marks', 'letter,count\n?,2\n?,3', /row 2: .*saving loses letters/],
    ['text encoded twice', 'letter,count\nÃ©,2', /damaged/],
    ['a spreadsheet error', 'letter,count\nA,1\n#REF!,2', /row 3: .*spreadsheet error/],
    ['an open quote', 'letter,count\nA,1\n"B,2\nC,3', /row 3: a quotation mark is never closed/],
    [
      'Polish in Windows-1250',
      Buffer.from('litera;liczba\n\xa3;2\n', 'latin1'),
      /not UTF-8.*\n +encoding: "windows-1250" +2 pieces: Ł ×2\n/,
    ],
    ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old .xls/],
    ['an unquoted decimal comma', 'letter,count,value\nA,1,2,5', /could be the values' decimals/],
    ['the alphabet as one word', 'ABCDEFGHIJ', /one word or several letters/],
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
    [{ header: 2 }, 'cat,2\nThing,Copies\ndog,3', 'dog×3'],
    [{ header: 1 }, 'cat\ndog', 'dog×1'],
    [{ header: 'none' }, 'word\ncat', 'word×1 cat×1'],
    [{ split: 'spaces' }, 'in the box\non a mat', 'in×1 the×1 box×1 on×1 a×1 mat×1'],
    [{ split: 'spaces' }, '1 2 3\n4 5', '1×1 2×1 3×1 4×1 5×1'],
    [{ split: 'commas' }, 'ice cream, jam\nhot dog', 'ice cream×1 jam×1 hot dog×1'],
    [{ split: 'commas' }, 'Word;Count\ncat, dog;2', 'cat×2 dog×2'],
    [{ split: 'none' }, 'a b c', 'a b c×1'],
    [{ split: 'lines' }, 'Diaz, Mia\nAli, Omar', 'Diaz, Mia×1 Ali, Omar×1'],
    [{ split: 'cells' }, 'a,1\nb,2', 'a×1 1×1 b×1 2×1'],
    [{ columns: ['skip', 'letter'] }, '1. cat\n2. dog', 'cat×1 dog×1'],
    [{ columns: ['letter'] }, 'ice cream\njam\ntea\negg', 'ice cream×1 jam×1 tea×1 egg×1'],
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
      ['table: "A" and "B" are listed again, 3 times in all; the counts are added up'],
    ],
    [
      '+\n#\n=',
      ['table: skipped the comment in row 2; to print a lone #, write it in quotes, as "#"'],
    ],
    ['name\ngame', ['table: row 1: took "name" for a word; header: 1 skips it']],
    [
      encoded('é\nñ', 'windows-1252'),
      [
        'table: not UTF-8, so read as Windows-1252, which gives é ñ; if those are wrong, set encoding',
      ],
    ],
  ])('of %j', async (text, notes) => expect((await table(text)).notices).toEqual(notes));
});
