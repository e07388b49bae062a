// The names that people see for keys, values and places.
import type { Place, Setting } from '../../base/diagnostics.js';
import { capitalised, quote } from '../../base/format.js';
import { languageName } from '../../base/languages.js';
import { SOURCES } from '../messages.js';
import { chosenPieces, setup } from '../browser/live.js';
import type { Option } from './inputs.js';
import { COLUMN_LABELS, ENCODING_LABELS, SPLIT_LABELS, STRAY_LABELS } from './labels.js';

const ROLES: Readonly<Record<string, string>> = {
  ...COLUMN_LABELS,
  letter: 'Word',
  skip: 'Left out',
};

const fieldOf = (key: string) => setup.value?.fields.find(({ name }) => name === key);

export const labelOf = (key: string) => fieldOf(key)?.label;

export function pieceLabel(name = ''): string | undefined {
  const { pieceLabels = {} } = setup.value ?? {};
  return Object.hasOwn(pieceLabels, name) ? pieceLabels[name] : undefined;
}

export function optionText(key: string, value: string): string {
  const labels: Record<string, string> = { '': 'Automatic', ...fieldOf(key)?.valueLabels };
  if (Object.hasOwn(labels, value)) return labels[value] ?? value;
  if (/^[a-z]{2,3}(-[a-z]+)?$/i.test(value) && ['alphabet', 'language'].includes(key))
    return languageName(value);
  if (/^\{|\n/.test(value)) return "The deck's own";
  return capitalised(
    value
      .replace(/(\d)x(?=\d)/, '$1 × ')
      .replace(/(\d)(mm|cm|in)\b/g, '$1 $2')
      .replace(/,(?=\S)/, ', '),
  );
}

export function optionsOf(key: string, values: readonly string[]): Option[] {
  return values.map((value) => [value, optionText(key, value)]);
}

/** What the button for a remedy says. */
export function fixText({ key, value }: Setting): string | undefined {
  if (value === undefined) return labelOf(key);
  if (key === 'groups') return 'no group ticked';
  if (key !== 'pieces')
    return `${labelOf(key)}: ${optionText(key, String(value) || (fieldOf(key)?.fallback ?? ''))}`;
  const others = chosenPieces.value.filter((name) => ![value].flat().includes(name));
  return `Leave out ${others.map(pieceLabel).join(' and ')}`;
}

/** One answer to how a list is read. */
export function listOptionText({ key, value }: Setting): string {
  const text = String(value);
  if (key === 'columns')
    return `Columns: ${[value]
      .flat()
      .map((role) => ROLES[String(role)]?.toLowerCase())
      .join(', ')}`;
  if (key === 'header') return text === 'none' ? 'No headings' : `Headings in row ${text}`;
  if (key === 'strays') return STRAY_LABELS[text] ?? text;
  if (key === 'sheet') return text === 'all' ? 'All its lists' : `Only ${quote(text)}`;
  if (key === 'encoding') return ENCODING_LABELS[text] ?? text;
  if (text === 'none') return 'One in each row';
  return ['commas', 'spaces'].includes(text) ? `Split at ${text}` : (SPLIT_LABELS[text] ?? text);
}

export function isInList({ source, row }: Place = {}): boolean {
  return row !== undefined || source === SOURCES.table || source === SOURCES.typed;
}

/** The key that a place is at, if it is at one. */
export function keyAt({ source, path = [], row }: Place = {}): string | undefined {
  const names = [source, path.slice(0, 2).join('.'), path[0]];
  return isInList({ source, row }) ? undefined : names.map(String).find(labelOf);
}

/** Such as "Row 3, copies" or "Card size". */
export function placeText(place: Place = {}): string {
  const { source, line, sheet, row, path = [], option } = place;
  const key = keyAt(place);
  const isOurs = !source || source === key || isInList({ source });
  // A built-in deck is no file of the person's, and only a file that is being read has lines.
  const isFile = !isOurs && (line !== undefined || row !== undefined || path.length === 0);
  const [first, ...rest] = path.map(String);
  const steps = key
    ? []
    : [pieceLabel(first) ?? ROLES[first ?? '']?.toLowerCase() ?? first, ...rest];
  const parts = [
    isFile && source,
    key && labelOf(key),
    sheet !== undefined && `sheet ${quote(sheet)}`,
    line !== undefined && `line ${line}`,
    row !== undefined && `${source === SOURCES.typed ? 'line' : 'row'} ${row}`,
    ...steps.filter((step) => step && !/^\d+$/.test(step)),
    option === 'only' && 'Print only these',
  ].filter(Boolean);
  return isFile ? parts.join(', ') : capitalised(parts.join(', '));
}
