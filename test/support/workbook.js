import { strToU8, zipSync } from 'fflate';

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

export const escaped = (text) => text.replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * A cell is text, a number, null, or `{ xml }` for what follows its address. A sheet is its rows, or
 * `{ rows, hidden, merged }` with row numbers and ranges.
 */
function sheetXml(sheet) {
  const { rows = sheet, hidden = [], merged = [] } = sheet;
  const cell = (value, address) => {
    if (value === null) return '';
    if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
    if (value.xml) return `<c r="${value.at ?? address}"${value.xml}</c>`;
    return `<c r="${address}" t="inlineStr"><is><t xml:space="preserve">${escaped(value)}</t></is></c>`;
  };
  const body = rows.map((row, down) => {
    const cells = row.map((value, across) =>
      cell(value, String.fromCharCode(65 + across) + (down + 1)),
    );
    const state = hidden.includes(down + 1) ? ' hidden="1"' : '';
    return `<row r="${down + 1}"${state}>${cells.join('')}</row>`;
  });
  const merges = merged.map((range) => `<mergeCell ref="${range}"/>`).join('');
  return `<worksheet xmlns="${MAIN}"><sheetData>${body.join('')}</sheetData>${merges && `<mergeCells>${merges}</mergeCells>`}</worksheet>`;
}

/** The bytes of an xlsx file. `sheets` maps names to rows; a name that starts with a dot is hidden. */
export function workbook(sheets, extraParts = {}) {
  const each = (write) =>
    Object.keys(sheets)
      .map((name, at) => write(at + 1, name))
      .join('');
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${PACKAGE}/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/>${each((n) => `<Override PartName="/xl/worksheets/sheet${n}.xml" ContentType="${TYPE}.worksheet+xml"/>`)}</Types>`,
    '_rels/.rels': `<Relationships xmlns="${PACKAGE}/relationships"><Relationship Id="rId1" Type="${RELATIONS}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets>${each((n, name) => `<sheet name="${name}" sheetId="${n}"${name.startsWith('.') ? ' state="hidden"' : ''} r:id="rId${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="${PACKAGE}/relationships">${each((n) => `<Relationship Id="rId${n}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [`xl/worksheets/sheet${at + 1}.xml`, sheetXml(rows)]),
    ),
    ...extraParts,
  };
  return zipped(parts);
}

/** Each part is text or bytes. */
export function zipped(parts) {
  const bytesOf = (part) => (typeof part === 'string' ? strToU8(part) : part);
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, one]) => [name, bytesOf(one)])),
  );
}

/** The part that holds `links`, each a type and a target, with the ids rId1 and on. */
export function relationships(...links) {
  const each = links.map(
    ([type, target], at) =>
      `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${PACKAGE}/relationships">${each.join('')}</Relationships>`;
}

/** A workbook of one sheet, with pictures that each lie `from` one cell `to` another, as [column, row] from 0. */
export function withFloating(rows, pictures) {
  const end = (tag, [column, row, down = 0]) =>
    `<xdr:${tag}><xdr:col>${column}</xdr:col><xdr:colOff>0</xdr:colOff><xdr:row>${row}</xdr:row><xdr:rowOff>${down * 12_700}</xdr:rowOff></xdr:${tag}>`;
  const anchors = pictures.map(
    ({ from, to }, at) =>
      `<xdr:twoCellAnchor>${end('from', from)}${end('to', to)}<xdr:pic><a:blip r:embed="rId${at + 1}"/></xdr:pic></xdr:twoCellAnchor>`,
  );
  return workbook(
    { List: rows },
    {
      'xl/worksheets/_rels/sheet1.xml.rels': relationships(['drawing', '../drawings/drawing1.xml']),
      'xl/drawings/drawing1.xml': `<xdr:wsDr>${anchors.join('')}</xdr:wsDr>`,
      'xl/drawings/_rels/drawing1.xml.rels': relationships(
        ...pictures.map((_, at) => ['image', `../media/image${at + 1}.jpg`]),
      ),
      ...Object.fromEntries(
        pictures.map(({ bytes }, at) => [`xl/media/image${at + 1}.jpg`, bytes]),
      ),
    },
  );
}
