// Word files and OpenDocument spreadsheets, written here so that none need be stored.
import { escaped, relationships, zipped } from './workbook.js';

/** Text, or `{ xml }` for what an element holds. */
const inner = (content, write) => content?.xml ?? write(escaped(String(content ?? '')));

export const run = (text, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${escaped(text)}</w:t></w:r>`;

export const paragraph = (content, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr>${content?.xml ?? run(String(content ?? ''))}</w:p>`;

export const item = (text, level = 0) =>
  paragraph(text, `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr>`);

/** A row is its cells, or `{ cells, properties }`. A cell may have `properties` beside its `xml` or its `text`. */
export function wordTable(rows) {
  const cell = (one) =>
    `<w:tc><w:tcPr>${one?.properties ?? ''}</w:tcPr>${paragraph(one?.text ?? one)}</w:tc>`;
  const row = (one) =>
    `<w:tr><w:trPr>${one.properties ?? ''}</w:trPr>${(one.cells ?? one).map(cell).join('')}</w:tr>`;
  return `<w:tbl><w:tblPr/>${rows.map(row).join('')}</w:tbl>`;
}

const WORD_STYLES = `<w:styles>
  <w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style>
  <w:style w:styleId="Secret"><w:name w:val="Secret"/><w:rPr><w:vanish/></w:rPr></w:style>
  <w:style w:styleId="Key"><w:name w:val="Key"/><w:basedOn w:val="Secret"/></w:style>
</w:styles>`;

/** Its pictures have the ids rId2 and on. */
export function wordFile(body, pictures = [], parts = {}) {
  return zipped({
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': relationships(['officeDocument', 'word/document.xml']),
    'word/_rels/document.xml.rels': relationships(
      ['styles', 'styles.xml'],
      ...pictures.map((_, at) => ['image', `media/image${at + 1}.jpg`]),
    ),
    'word/styles.xml': WORD_STYLES,
    'word/document.xml': `<w:document><w:body>${[body].flat().join('')}</w:body></w:document>`,
    ...Object.fromEntries(pictures.map((bytes, at) => [`word/media/image${at + 1}.jpg`, bytes])),
    ...parts,
  });
}

const OPEN_STYLES = `<office:automatic-styles>
  <style:style style:name="hidden"><style:table-properties table:display="false"/></style:style>
  <style:style style:name="raised"><style:text-properties style:text-position="super 58%"/></style:style>
  <style:style style:name="bold"><style:text-properties fo:font-weight="bold"/></style:style>
  <style:style style:name="tall"><style:table-row-properties style:row-height="3cm"/></style:style>
</office:automatic-styles>`;

/**
 * `sheets` maps names to rows; a name that starts with a dot is hidden. A row is its cells, `{ cells, attributes }`
 * or XML. A cell is text, a number or `{ xml, attributes, tag }`.
 */
export function spreadsheet(sheets, parts = {}) {
  const cell = (one) => {
    const { tag = 'table-cell', attributes = '' } = one ?? {};
    const value = typeof one === 'number' ? `office:value-type="float" office:value="${one}"` : '';
    return `<table:${tag} ${value} ${attributes}>${inner(one, (text) => text && `<text:p>${text}</text:p>`)}</table:${tag}>`;
  };
  const row = (one) =>
    typeof one === 'string'
      ? one
      : `<table:table-row ${one.attributes ?? ''}>${(one.cells ?? one).map(cell).join('')}</table:table-row>`;
  const tables = Object.entries(sheets).map(
    ([name, rows]) =>
      `<table:table table:name="${name}"${name.startsWith('.') ? ' table:style-name="hidden"' : ''}>${rows.map(row).join('')}</table:table>`,
  );
  return zipped({
    mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
    'content.xml': `<office:document-content>${OPEN_STYLES}<office:body><office:spreadsheet>${tables.join('')}</office:spreadsheet></office:body></office:document-content>`,
    ...parts,
  });
}

/** The same table in each kind of office file but Excel's. */
export const IN_DOCUMENTS = {
  docx: (rows) => wordFile(wordTable(rows)),
  ods: (rows) => spreadsheet({ List: rows }),
};
