// OpenDocument spreadsheets: each sheet is a list to choose from. The limits count only those that are read.
import { deckError, type Place } from '../../../../base/diagnostics.js';
import type { Archive } from '../../archive.js';
import { namedTable, type Table } from '../../grid.js';
import { walkXml } from '../xml.js';
import { gridOf } from './sheet.js';
import { stylesIn } from './styles.js';

const SHEET = /<(\w+:table)(?=[\s>])(?:[^"'>]|"[^"]*"|'[^']*')*>/g;
const ANYTHING = /<\w+:(p|image)[\s>]|:value-type=/;
/** No one reads the names of more than these. */
const MOST_SHEETS = 1_000;

export function parseTables(archive: Archive, file: Place): Table[] {
  if (/encryption-data/.test(archive.xmlAt('META-INF/manifest.xml')))
    throw deckError('file-type', file, 'this file has a password', 'save a copy without one');
  const whole = archive.xmlAt('content.xml');
  if (!/:document-content>\s*$/.test(whole.slice(-100))) throw new Error('it is cut short');
  const styles = stylesIn(whole);
  return sheetsIn(whole).map(({ opening, xml }, _, { length }) => {
    let [name, isHidden] = ['', false];
    walkXml(opening.replace(/\/?>$/, '/>'), {
      open(_tag, attribute) {
        name = attribute('name') ?? '';
        isHidden = styles.get(attribute('style-name'))?.isHidden ?? false;
      },
    });
    const table = namedTable(name, length, file, (place) => gridOf(xml, styles, place));
    return { ...table, isHidden: isHidden || !ANYTHING.test(xml) };
  });
}

/** They are all in one part, and are cut out of it unparsed. */
function sheetsIn(whole: string) {
  const sheets: { opening: string; xml: string }[] = [];
  const next = new RegExp(SHEET);
  for (let found; sheets.length < MOST_SHEETS && (found = next.exec(whole));) {
    const [opening, tag] = found;
    const closing = opening.endsWith('/>') ? opening : `</${tag}>`;
    const end = whole.indexOf(closing, found.index);
    if (end < 0) throw new Error('a sheet has no end');
    next.lastIndex = end + closing.length;
    sheets.push({ opening, xml: whole.slice(found.index, next.lastIndex) });
  }
  return sheets;
}
