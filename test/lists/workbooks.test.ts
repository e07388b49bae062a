import { describe, expect, test } from 'vitest';
import { parseDeck } from 'letterdeck';
import { brief, refusal } from '../support/print.js';
import { workbook } from '../support/workbook.js';

const table = (source, options) => parseDeck(source, { fileName: 'table', ...options });
const formats = (...codes) => {
  const own = codes.map((code, at) =>
    typeof code === 'string' ? `<numFmt numFmtId="${200 + at}" formatCode="${code}"/>` : '',
  );
  const styles = codes.map(
    (code, at) => `<xf numFmtId="${typeof code === 'string' ? 200 + at : code}"/>`,
  );
  return {
    'xl/styles.xml': `<styleSheet><numFmts>${own.join('')}</numFmts><cellStyleXfs><xf numFmtId="9"/></cellStyleXfs><cellXfs><xf/>${styles.join('')}</cellXfs></styleSheet>`,
  };
};
const styled = (style, number) => ({ xml: ` s="${style}"><v>${number}</v>` });

describe('workbooks', () => {
  const header = ['Letter', 'Count', 'Value'];

  test('with a title row, formulas, numbers as text and a second sheet', async () => {
    const rows = [
      ['Class 2 tiles'],
      [],
      header,
      ['A', { xml: '><f>1+2</f><v>3</v>' }, '1'],
      ['Ł', '2', 3],
    ];
    const book = workbook({ Tiles: rows, Notes: [['Laminate them']] });
    const { message, readings } = await refusal(table(book));
    expect(message).toContain('it has several lists: "Tiles" and "Notes"');
    const deck = await table(book, readings[0].options);
    expect([brief(deck), deck.notices]).toEqual([
      'A×3(1) Ł×2(3)',
      [expect.stringContaining('skipped the title in row 1')],
    ]);
  });

  test('pass over a hidden sheet and an empty one, and can be read whole', async () => {
    const sheets = { '.Old': [header, ['Z', 1, 1]], Empty: [], New: [header, ['A', 2, 1]] };
    expect(brief(await table(workbook(sheets)))).toBe('A×2(1)');
    const more = workbook({
      ...sheets,
      More: [
        ['Count', 'Letter'],
        [3, 'B'],
      ],
    });
    expect(brief(await table(more, { sheet: 'all' }))).toBe('A×2(1) B×3');
  });

  test.each([5, 7, 44, 14, 33, '[$-F800]dddd'])(
    'format %s, which each computer shows in its own way, is refused',
    async (code) => {
      const book = workbook({ Tiles: [['Word'], [styled(1, 45293)]] }, formats(code));
      expect((await refusal(table(book))).message).toMatch(
        /row 2: .*its own way\n.*format it as text/,
      );
    },
  );

  test.each([
    [[{ xml: ' t="e"><v>#REF!</v>' }, 2, 1], /row 2: letter: "#REF!" is a spreadsheet error/],
    [['A', 2, { xml: '><f>B2*2</f>' }], /row 2: value: "#NO RESULT!"/],
  ])('never take a failed cell for an empty one', async (row, message) => {
    expect((await refusal(table(workbook({ Tiles: [header, row] })))).message).toMatch(message);
  });

  test('a face is what its cell shows, and a count or a value what it holds', async () => {
    const rows = [
      header,
      [styled(1, 1.5), styled(5, 2), styled(6, 1.5)],
      [styled(2, 0.125), 1, 1],
      [styled(3, 2), 1, 1],
      [styled(4, 45293), 1, 1],
      [0.1 + 0.2, 1, 1],
    ];
    const deck = await table(
      workbook(
        { Tiles: rows },
        formats(12, 20, '0.00&quot; €&quot;', 16, '0&quot; tiles&quot;', 1),
      ),
    );
    expect(brief(deck)).toBe('1 1/2×2(1.5) 3:00×1(1) 2.00 €×1(1) 2-Jan×1(1) 0.3×1(1)');
  });

  test('a merged cell holds for its rows, a merged title stays one, and a tall row is one row', async () => {
    const rows = [['Our tiles'], header, ['A', 2, 1], ['E'], ['B', 3, 4], [], ['Q', 5]];
    const merged = ['A1:C1', 'B3:B4', 'C3:C4', 'A5:A6', 'B5:B6', 'C5:C6', 'B7:C7'];
    expect(brief(await table(workbook({ Tiles: { rows, merged } })))).toBe(
      'A×2(1) E×2(1) B×3(4) Q×5(5)',
    );
  });

  test('hidden rows are left out, and counted', async () => {
    const rows = [header, ['A', 1, 1], ['B', 1, 1], ['C', 1, 1], ['D', 1, 1], []];
    const deck = await table(workbook({ Tiles: { rows, hidden: [3, 4, 6] } }));
    expect([brief(deck), deck.notices]).toEqual([
      'A×1(1) D×1(1)',
      ['table: skipped the hidden rows 3 and 4'],
    ]);
  });

  test('formulas that show nothing count against no limit', async () => {
    const nothing = { xml: ' t="str"><f>IF(D9="","",D9)</f><v/>' };
    const rows = [
      header,
      ['A', 2, 1],
      ...Array.from({ length: 9000 }, () => [nothing, nothing, nothing]),
    ];
    expect(brief(await table(workbook({ Tiles: rows })))).toBe('A×2(1)');
  });

  test('a chart on the first tab is passed over', async () => {
    const links = `<Relationships><Relationship Id="rId1" Type="x/chartsheet" Target="chartsheets/sheet1.xml"/><Relationship Id="rId2" Type="x/worksheet" Target="/xl/worksheets/sheet2.xml"/></Relationships>`;
    const deck = await table(
      workbook({ Chart: [['Z']], Tiles: [['A'], ['B']] }, { 'xl/_rels/workbook.xml.rels': links }),
    );
    expect([brief(deck), deck.notices]).toEqual(['A×1 B×1', []]);
  });

  test('cells with a prefix and no address, and strings in runs, are read', async () => {
    const row = (cells) => `<x:row>${cells}</x:row>`;
    const parts = {
      'xl/worksheets/sheet1.xml': `<x:worksheet xmlns:x="x"><x:sheetData>${[0, 1].map((at) => row(`<x:c/><x:c t="s"><x:v>${at}</x:v></x:c>`)).join('')}</x:sheetData></x:worksheet>`,
      'xl/sharedStrings.xml':
        '<sst><si><r><t>ice </t></r><r><t>cr&#233;me</t></r><rPh><t>guide</t></rPh></si><si><t>a_x000D__x000d_&amp;b</t></si></sst>',
    };
    expect(brief(await table(workbook({ Tiles: [] }, parts)))).toBe('ice créme×1 a\n&b×1');
  });

  test('the limits count only the sheet that is read, which an option can name', async () => {
    const long = Array.from({ length: 6000 }, (_, at) => [`w${at}`]);
    const book = workbook(
      { Words: long, Huge: [], Tiles: [header, ['A', 2, 1]], '.Old': [['Z']] },
      { 'xl/worksheets/sheet2.xml': ' '.repeat(51 * 2 ** 20) },
    );
    expect(brief(await table(book, { sheet: 'Tiles' }))).toBe('A×2(1)');
    expect(brief(await table(book, { sheet: '.old' }))).toBe('Z×1');
    expect((await refusal(table(book, { sheet: 'Words' }))).message).toMatch(/6,000 rows is over/);
  });
});
