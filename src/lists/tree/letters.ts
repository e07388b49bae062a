// The many ways to write `letters` in YAML or JSON.
import { childPlace, type Code, type Diagnostics, type Place } from '../../base/diagnostics.js';
import { didYouMean, quote } from '../../base/format.js';
import { checkLimit } from '../../base/limits.js';
import { looksNumeric } from '../../base/numbers.js';
import { partingOf } from '../../base/parting.js';
import { characterCount, cleanLines, cleanText } from '../../base/text.js';
import { TRAITS, traitsFrom } from '../../base/traits.js';
import type { LetterRow } from '../contents.js';
import { meaningOf, namesSounds, traitOf } from '../headings.js';
import type { Role } from '../options.js';
import { entriesOf, type Entry, type Tree } from '../parse/tree.js';

const FIELDS = ['letter', 'count', 'value'] as const;
const GLUED = 'looks like a letter with a number';

type Report = (code: Code, place: Place, key: string, message: string, hint: string) => void;

/** An item of a list, or an entry of a map, whose key is then the letter. */
export interface Member {
  readonly key?: string;
  readonly place: Place;
  readonly value: Tree;
}

export function membersOf(tree: Tree): readonly Member[] {
  if (tree.kind === 'scalar') return [];
  if (tree.kind === 'map') return tree.entries;
  return tree.items.map((value) => soleEntry(value) ?? { place: value.place, value });
}

export function rowsOf(letters: Tree, diagnostics: Diagnostics): LetterRow[] {
  const report: Report = (code, place, key, message, hint) =>
    diagnostics.error(code, childPlace(place, key), message, hint);
  if (letters.kind === 'scalar') return lineRows(letters.text, letters.place, report);
  const members = membersOf(letters);
  checkLimit('rows', members.length, letters.place);
  return members.flatMap(({ key, place, value }) => {
    const own: Partial<LetterRow> =
      value.kind === 'scalar' && (key === undefined || value.value === null)
        ? { letter: value.text }
        : fieldsOf(value, report);
    if (key !== undefined) return { place, ...own, letter: cleanLines(key) };
    if (value.kind === 'scalar' && /^.*\D:\d+$/.test(value.text))
      report(
        'invalid',
        place,
        'letter',
        `${quote(value.text)} ${GLUED}`,
        'write { letter: A, count: 1 }',
      );
    const letter = cleanLines(own.letter ?? '');
    const isBlank = own.letter === ' ' || (own.letter === '' && own.count !== undefined);
    if (letter || own.picture || isBlank) return { place, ...own, letter };
    const hint = 'write the letter, with quotes round a sign such as "!", or _ for a blank';
    report('missing', place, 'letter', 'is missing or empty', hint);
    return [];
  });
}

/** `- A: 9` or `- A: { count: 9 }`, as opposed to `- letter: A`. */
function soleEntry(item: Tree): Entry | undefined {
  const [entry, other] = entriesOf(item);
  const isKeyed = entry && !other && (entry.value.kind !== 'scalar' || isBareNumber(entry.value));
  return isKeyed && !fieldOf(entry.key, entry.value) ? entry : undefined;
}

function lineRows(line: string, place: Place, report: Report): LetterRow[] {
  // Counted before they are cleaned, which takes seconds for millions.
  const written = line.split(/[,;]?\s+|[,;](?=\S)/).filter(Boolean);
  checkLimit('rows', written.length, childPlace(place, 'letters'));
  const letters = written.map(cleanText).filter(Boolean);
  const [first = ''] = letters;
  const glued = letters.find((letter) => /^.*\D[:=]\d*$/.test(letter));
  if (glued) {
    const hint = 'write each on its own line, as - { letter: A, count: 1 }';
    report('invalid', place, 'letters', `${quote(glued)} ${GLUED}`, hint);
  } else if (letters.length === 1 && characterCount(first) > 1 && !first.includes('/')) {
    const hint = 'put spaces between letters, or [brackets] round one word';
    const message = `${quote(first)} could be one word or several letters`;
    report('invalid', place, 'letters', message, hint);
  }
  return letters.map((letter) => ({ place: childPlace(place, 'letters'), letter }));
}

function fieldsOf(tree: Tree, report: Report): Partial<LetterRow> {
  const what = tree.kind === 'scalar' ? quote(tree.text) : 'a list';
  if (tree.kind !== 'map')
    report(
      'not-allowed',
      tree.place,
      'letters',
      `can't be ${what}`,
      'write { count: 9, value: 1 }',
    );
  const fields = new Map<Role, Tree & { kind: 'scalar' }>();
  const others: [string, string][] = [];
  for (const { key, place, value: written } of entriesOf(tree)) {
    if (key === 'fields') {
      others.push(...textsByHeading(written, report));
      continue;
    }
    const field = namesSounds(key) ? 'sounds' : (fieldOf(key, written) ?? traitOf(meaningOf(key)));
    const value = field === 'sounds' ? asParting(written) : written;
    const wrong = (code: Code, message: string, hint: string) =>
      report(code, place, key, message, hint);
    if (!field)
      wrong('unknown-name', 'unknown key', didYouMean(key, [...FIELDS, ...TRAITS, 'fields']));
    else if (fields.has(field))
      wrong('repeated', `gives the ${field} again`, 'keep one of the two');
    else if (value.kind !== 'scalar')
      wrong(
        'not-allowed',
        `can't be a ${value.kind}`,
        'write one letter or number, in quotes if it is a sign',
      );
    else if (field === 'colour' && value.value === null)
      wrong('empty', 'is empty', 'put a code in quotes, as # starts a comment: "#1c62c4"');
    else fields.set(field, value);
  }
  const [count, value] = [fields.get('count'), fields.get('value')].map((one) => {
    if (typeof one?.value === 'number' && Number.isFinite(one.value)) return one.value;
    return one && (one.value === null ? '' : cleanText(one.text));
  });
  const traits = traitsFrom((trait) => cleanLines(fields.get(trait)?.text ?? ''), others);
  return { letter: fields.get('letter')?.text, count, value, ...traits };
}

function textsByHeading(tree: Tree, report: Report): [string, string][] {
  const entries = entriesOf(tree);
  const texts = entries.flatMap(({ key, value }): [string, string][] =>
    value.kind === 'scalar' ? [[cleanText(key), cleanLines(value.text)]] : [],
  );
  const hint = 'write such as { Cost: 2, Kind: Animal }';
  if (tree.kind !== 'map' || texts.length < entries.length)
    report('not-allowed', tree.place, 'fields', 'must give a text for each heading', hint);
  return texts;
}

/** Sounds may be listed, as the command and the API give them. */
function asParting(tree: Tree): Tree {
  if (tree.kind !== 'list') return tree;
  const text = partingOf(tree.items.map((item) => (item.kind === 'scalar' ? item.text : '')));
  return { kind: 'scalar', place: tree.place, text, value: text };
}

/** Inside a deck, a number under a key such as `tiles` or `frequency` can only be the count. */
export function fieldOf(key: string, value: Tree): Role | undefined {
  const meaning = key.length > 2 ? meaningOf(key) : undefined;
  if (meaning === 'pieces') return isBareNumber(value) ? 'count' : 'letter';
  if (meaning === 'number' || (/^nombre/i.test(key) && isBareNumber(value))) return 'count';
  return FIELDS.find((field) => field === meaning?.replace(/word|front/, 'letter'));
}

export function isBareNumber(tree: Tree): boolean {
  return tree.kind === 'scalar' && looksNumeric(tree.text);
}
