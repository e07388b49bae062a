// Word files and OpenDocument spreadsheets.
import { describe, expect, test } from 'vitest';
import { parseDeck } from 'letterdeck';
import { folderWith } from '../support/cli.js';
import {
  IN_DOCUMENTS,
  item,
  paragraph,
  run,
  spreadsheet,
  wordFile,
  wordTable,
} from '../support/documents.js';
import { brief, refusal } from '../support/print.js';
import { checkedOutcome } from '../support/readings.js';
import { workbook, zipped } from '../support/workbook.js';

const read = (bytes, options) => parseDeck(bytes, { fileName: 'list', ...options });
const pairs = ({ letters }) => letters.map(({ letter, back }) => `${letter}=${back}`).join(' ');
const first = async (bytes) => (await checkedOutcome(bytes)).faces[0];
const HEADER = ['Word', 'Meaning'];
const HEADING = '<w:pStyle w:val="Titre1"/>';

test.each(Object.entries(IN_DOCUMENTS))(
  'a table in a .%s gives the PDF of its CSV',
  (kind, write) => {
    const rows = [
      ['Word', 'Count', 'Meaning'],
      ['la clé', 2, 'key & lock'],
      ['le lit', 1, '<bed>'],
    ];
    const folder = folderWith({ [`a.${kind}`]: write(rows), 'a.csv': rows.join('\n') });
    const [own, csv] = [kind, 'csv'].map((one) => folder.run(`cards a.${one} -o -`));
    expect([own.status, own.bytes.equals(csv.bytes)]).toEqual([0, true]);
  },
);

describe('a Word file', () => {
  test('gives its tables, which go on over pages, without its headings', async () => {
    const body = [
      paragraph('Week 4', HEADING),
      wordTable([HEADER, ['chat', 'cat']]),
      paragraph(''),
      wordTable([HEADER, ['lit', 'bed']]),
    ];
    const deck = await read(wordFile(body));
    expect(pairs(deck)).toBe('chat=cat lit=bed');
    expect(deck.notices[0]).toContain('skipped the title "Week 4"');
  });

  test('asks about a line beside its table, and can keep both', async () => {
    const { isAsked, results } = await checkedOutcome(
      wordFile([paragraph('Farm', HEADING), wordTable([['Word'], ['cow'], ['hen']]), item('pig')]),
    );
    expect([isAsked, results]).toEqual([true, ['cow | hen', 'pig', 'cow | hen | pig']]);
  });

  test('or else its paragraphs and lists, without its headings', async () => {
    const body = [
      paragraph('Farm', HEADING),
      item('cow'),
      item('hen house'),
      paragraph(''),
      item('pig'),
    ];
    const deck = await read(wordFile(body));
    expect([brief(deck), deck.notices]).toEqual([
      'cow×1 hen house×1 pig×1',
      ['list: skipped the title "Farm"'],
    ]);
    const tabbed = { xml: `${run('chat')}<w:r><w:tab/></w:r>${run('cat')}` };
    const stops = '<w:tabs><w:tab w:pos="9"/></w:tabs>';
    expect(await first(wordFile([paragraph(tabbed, stops), paragraph('lit\tbed')]))).toMatchObject([
      { letter: 'chat', back: 'cat' },
      { letter: 'lit', back: 'bed' },
    ]);
  });

  test('asks where a list stands under a form for a name, and offers the list first', async () => {
    const words = ['said', 'they', 'were', 'come', 'some'];
    const { isAsked, results } = await checkedOutcome(
      wordFile([wordTable([['Name:', 'Date:']]), ...words.map((word) => item(word))]),
    );
    expect([isAsked, results[0]]).toEqual([true, words.join(' | ')]);
  });

  test('leaves out what is deleted, moved away, hidden or only a code', async () => {
    const changed = [
      '<w:del><w:r><w:delText>dog</w:delText></w:r></w:del>',
      `<w:moveFrom>${run('hen')}</w:moveFrom>`,
      `<w:ins>${run('c')}</w:ins>${run('at', '<w:vanish w:val="0"/>')}`,
      run(' secret', '<w:vanish/>'),
      run(' key', '<w:rStyle w:val="Key"/>'),
      '<w:r><w:instrText> HYPERLINK "x" </w:instrText></w:r>',
      `<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>${run('Click here')}</w:sdtContent></w:sdt>`,
    ];
    const wasHidden = run('bed', '<w:rPrChange><w:rPr><w:vanish/></w:rPr></w:rPrChange>');
    const rows = [
      HEADER,
      ['chat', { xml: changed.join('') }],
      { cells: ['mer', 'sea'], properties: '<w:del w:id="1"/>' },
      { cells: ['eau', 'water'], properties: '<w:hidden/>' },
      ['lit', { xml: wasHidden }],
    ];
    expect(pairs(await read(wordFile(wordTable(rows))))).toBe('chat=cat lit=bed');
    const joined = [
      paragraph('sun', '<w:rPr><w:del/></w:rPr>'),
      paragraph('flower'),
      paragraph('rose'),
    ];
    const key = paragraph('answers', '<w:pStyle w:val="Key"/>');
    expect(brief(await read(wordFile([...joined, key])))).toBe('sunflower×1 rose×1');
  });

  test('keeps merged cells in their columns, and a text box once', async () => {
    const rows = [
      ['Group', 'Word', 'Meaning'],
      [{ text: 'home', properties: '<w:vMerge w:val="restart"/>' }, 'lit', 'bed'],
      [{ text: '', properties: '<w:vMerge/>' }, 'clé', 'key'],
      { cells: ['mer', 'sea'], properties: '<w:gridBefore w:val="1"/>' },
    ];
    const { letters } = await read(wordFile(wordTable(rows)));
    expect(letters.map(({ group, letter }) => [group, letter])).toEqual([
      ['home', 'lit'],
      ['home', 'clé'],
      [undefined, 'mer'],
    ]);
    const box = `<w:txbxContent>${paragraph('owl')}</w:txbxContent>`;
    const drawn = `<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`;
    expect(
      brief(await read(wordFile([paragraph({ xml: drawn + run('hen') }), paragraph('fox')]))),
    ).toBe('owl×1 hen×1 fox×1');
  });

  test('keeps raised figures and ruby, and refuses an equation', async () => {
    const cubed = run('10') + run('3', '<w:vertAlign w:val="superscript"/>');
    const ruby = `<w:r><w:ruby><w:rt>${run('そら')}</w:rt><w:rubyBase>${run('空')}</w:rubyBase></w:ruby></w:r>`;
    expect(await first(wordFile(wordTable([HEADER, [{ xml: ruby }, { xml: cubed }]])))).toEqual([
      { letter: '空', caption: 'そら', back: '10³', count: 1 },
    ]);
    const part = (tag, text) => `<m:${tag}><m:r><m:t>${text}</m:t></m:r></m:${tag}>`;
    const fraction = `<m:oMath><m:f>${part('num', 3)}${part('den', 4)}</m:f></m:oMath>`;
    const { message } = await refusal(
      read(wordFile(wordTable([HEADER, ['most', { xml: fraction }]]))),
    );
    expect(message).toMatch(/row 2: back: .* is maths/);
  });

  test('with two lists side by side, or a pair in each cell, gives a card for each', async () => {
    const rows = [
      [...HEADER, ...HEADER],
      ['chat', 'cat', 'mer', 'sea'],
      ['lit', 'bed', '', ''],
    ];
    expect(pairs(await read(wordFile(wordTable(rows))))).toBe('chat=cat lit=bed mer=sea');
    const typed = wordTable([
      ['chat: cat', 'lit: bed'],
      ['mer: sea', 'eau: water'],
    ]);
    expect(pairs({ letters: await first(wordFile(typed)) })).toBe(
      'chat=cat lit=bed mer=sea eau=water',
    );
  });

  test('with choices listed under each question gives a card for each question', async () => {
    const body = ['Which can fly?', 'Which can swim?', 'Which can dig?'].flatMap((question) => [
      item(question),
      item('owl', 1),
      item('eel', 1),
      item('mole', 1),
    ]);
    expect((await first(wordFile(body)))[1]).toEqual({
      letter: 'Which can swim?',
      caption: 'owl\neel\nmole',
      count: 1,
    });
  });
});

test("the letters that Word gives a quiz's choices are kept, and its answers found by them", async () => {
  const numbering =
    '<w:numbering><w:abstractNum w:abstractNumId="7"><w:lvl w:ilvl="1"><w:numFmt w:val="lowerLetter"/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num></w:numbering>';
  const body = [
    ['Which can fly?', 'a'],
    ['This one swims.', 'b'],
  ].flatMap(([question, key]) => [
    item(question),
    item('owl', 1),
    item('eel', 1),
    paragraph(`Answer: ${key}`),
  ]);
  expect((await first(wordFile(body, [], { 'word/numbering.xml': numbering })))[1]).toEqual({
    letter: 'This one swims.',
    caption: 'a) owl\nb) eel',
    back: 'b) eel',
    count: 1,
  });
});

describe('an OpenDocument spreadsheet', () => {
  const shown = (text, attributes) => ({ xml: `<text:p>${text}</text:p>`, attributes });

  test('gives each cell as it is shown, and a count as it is held', async () => {
    const note = '<office:annotation><text:p>ask</text:p></office:annotation>';
    const rows = [
      ['Word', 'Count'],
      [
        shown('25%', 'office:value-type="percentage" office:value="0.25"'),
        shown('2 cards', 'office:value-type="float" office:value="2"'),
      ],
      [shown('3 mai', 'office:value-type="date" office:date-value="2024-05-03"'), 1],
      [shown('10<text:span text:style-name="raised">3</text:span><text:s/>m'), 1],
      [{ xml: `${note}<text:p>go</text:p><text:p>went</text:p>` }, 1],
    ];
    expect(brief(await read(spreadsheet({ List: rows })))).toBe('25%×2 3 mai×1 10³ m×1 go\nwent×1');
  });

  test('leaves out hidden sheets, columns and rows, and what a merged cell covers', async () => {
    const rows = [
      '<table:table-column table:number-columns-repeated="2"/><table:table-column table:visibility="collapse"/>',
      [...HEADER, 'Caption'],
      ['chat', shown('cat', 'table:number-rows-spanned="2"'), 'secret'],
      ['minou', { ...shown('old'), tag: 'covered-table-cell' }],
      { cells: ['mer', 'sea'], attributes: 'table:visibility="filter"' },
    ];
    const deck = await read(spreadsheet({ '.Old': [['Z']], Empty: [['']], List: rows }));
    expect([deck.letters, deck.notices]).toEqual([
      ['chat', 'minou'].map((letter) => ({ letter, back: 'cat', count: 1 })),
      ['list: sheet "List": skipped the hidden row 4'],
    ]);
  });

  test('writes out repeated cells and rows, but not a million empty ones', async () => {
    const rest = { xml: '', attributes: 'table:number-columns-repeated="16000"' };
    const rows = [
      ['Letter', 'Count', 'Value', rest],
      ['B', shown('3', 'table:number-columns-repeated="2"'), rest],
      { cells: ['A', 1, 1], attributes: 'table:number-rows-repeated="4"' },
      { cells: [rest], attributes: 'table:number-rows-repeated="1048000"' },
    ];
    expect(brief(await read(spreadsheet({ List: rows })))).toBe('B×3(3) A×4(1)');
  });

  test.each([
    [shown('Err:502', 'table:formula="of:=X()"'), /row 2: back: .* is a spreadsheet error/],
    [{ xml: '', attributes: 'table:formula="of:=1"' }, /row 2: back: "#NO RESULT!"/],
  ])('never takes a failed cell for text', async (cell, message) => {
    expect((await refusal(read(spreadsheet({ List: [HEADER, ['a', cell]] })))).message).toMatch(
      message,
    );
  });
});

test.each([
  [
    'a.docx',
    wordFile(
      ['Tiere', 'Hund', 'Katze'].map((word, at) =>
        paragraph({ xml: run(word, at ? '' : '<w:b/>') }),
      ),
    ),
  ],
  [
    'a.ods',
    spreadsheet({
      List: [
        [{ xml: '<text:p>Tiere</text:p>', attributes: 'table:style-name="bold"' }],
        ['Hund'],
        ['Katze'],
      ],
    }),
  ],
  [
    'a.xlsx',
    workbook(
      { List: [[{ xml: ' s="1" t="str"><v>Tiere</v>' }], ['Hund'], ['Katze']] },
      {
        'xl/styles.xml':
          '<styleSheet><fonts><font/><font><b/></font></fonts><cellXfs><xf/><xf fontId="1"/></cellXfs></styleSheet>',
      },
    ),
  ],
])('in %s, an unknown word in bold is asked about as a heading', async (_, bytes) => {
  expect((await checkedOutcome(bytes)).results).toEqual(['Hund | Katze', 'Tiere | Hund | Katze']);
});

test.each([
  ['cut short', wordFile(paragraph('cat')).subarray(0, 200), /damaged or cut short/],
  [
    'whose text is cut short',
    wordFile('', [], { 'word/document.xml': '<w:document><w:p><w:r><w:t>cat</w:t></w:r></w:p>' }),
    /damaged/,
  ],
  ['with no text', zipped({ 'word/styles.xml': '<a/>' }), /not an .xlsx, .ods or .docx/],
  [
    'whose sheet is cut short',
    spreadsheet({}, { 'content.xml': '<office:document-content><table:table>' }),
    /damaged/,
  ],
  [
    'with a password',
    spreadsheet({}, { 'META-INF/manifest.xml': '<encryption-data/>' }),
    /has a password/,
  ],
  [
    'of OpenDocument text',
    zipped({ mimetype: 'application/vnd.oasis.opendocument.text' }),
    /OpenDocument text.*\n.*\.docx/,
  ],
])('a file %s is refused, with the cause', async (_, bytes, message) => {
  expect((await refusal(read(bytes))).message).toMatch(message);
});

test('two columns whose cells each have a label are still two columns', async () => {
  const book = workbook({
    Quiz: [
      ['Q: Who flies?', 'A: the owl'],
      ['Q: Who digs?', 'A: the mole'],
    ],
  });
  expect(pairs(await read(book, { columns: ['letter', 'back'], header: 'none' }))).toBe(
    'Q: Who flies?=A: the owl Q: Who digs?=A: the mole',
  );
});

test("a chart's own picture is no row's, and a picture that is only linked is missing", async () => {
  const sheetWith = (path) =>
    spreadsheet({
      List: [
        ['Word'],
        ['cat', { xml: `<draw:frame><draw:image xlink:href="${path}"/></draw:frame>` }],
      ],
    });
  expect(brief(await read(sheetWith('./ObjectReplacements/Object 1')))).toBe('cat×1');
  expect((await refusal(read(sheetWith('../photos/cat.jpg')))).message).toMatch(
    /row 2: picture: .* is missing/,
  );
});
