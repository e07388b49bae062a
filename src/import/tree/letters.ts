// The many ways to write `letters` in YAML or JSON.
import type { Findings } from '../../base/findings.js';
import { looksNumeric } from '../../base/numbers.js';
import { under, type Place } from '../../base/place.js';
import { characterCount, cleanText } from '../../base/text.js';
import { TRAITS, traitsFrom } from '../../base/traits.js';
import { didYouMean, quote } from '../../base/wording.js';
import { checkLimit } from '../bounds.js';
import type { LetterRow } from '../contents.js';
import { meaningOf, traitOf } from '../headings.js';
import type { Role } from '../options.js';
import type { Entry, Tree } from '../parse/tree.js';

export const FIELDS = ['letter', 'count', 'value'] as const;

export function rowsOf(letters: Tree, findings: Findings): LetterRow[] {
  if (letters.kind === 'scalar')
    return lineRows(letters.text, under(letters.place, 'letters'), findings);
  checkLimit(
    'rows',
    letters.kind === 'list' ? letters.items.length : letters.entries.length,
    letters.place,
  );
  if (letters.kind === 'map') return letters.entries.flatMap((entry) => keyedRow(entry, findings));
  return letters.items.flatMap((item) => {
    if (item.kind === 'scalar') {
      if (/^.*\D:\d+$/.test(item.text))
        findings.fault(
          under(item.place, 'letter'),
          `${quote(item.text)} looks like a letter with a number`,
          'write { letter: A, count: 1 }',
        );
      return withLetter({ place: item.place, letter: item.text }, findings);
    }
    const keyed = soleEntry(item);
    return keyed
      ? keyedRow(keyed, findings)
      : withLetter({ place: item.place, ...fieldsOf(item, findings) }, findings);
  });
}

/** `- A: 9` or `- A: { count: 9 }`, as opposed to `- letter: A`. */
export function soleEntry(item: Tree): Entry | undefined {
  const [entry, other] = item.kind === 'map' ? item.entries : [];
  const isKeyed = entry && !other && (entry.value.kind !== 'scalar' || isBareNumber(entry.value));
  return isKeyed && !fieldOf(entry.key, entry.value) ? entry : undefined;
}

function lineRows(line: string, place: Place, findings: Findings): LetterRow[] {
  // Counted before they are cleaned, which takes seconds for millions.
  const written = line.split(/[,;]?\s+|[,;](?=\S)/).filter(Boolean);
  checkLimit('rows', written.length, place);
  const letters = written.map(cleanText).filter(Boolean);
  const [first = ''] = letters;
  const glued = letters.find((letter) => /^.*\D[:=]\d*$/.test(letter));
  if (glued) {
    findings.fault(
      place,
      `${quote(glued)} looks like a letter with a number`,
      'write each on its own line, as - { letter: A, count: 1 }',
    );
  } else if (letters.length === 1 && characterCount(first) > 1 && !first.includes('/')) {
    findings.fault(
      place,
      `${quote(first)} could be one word or several letters`,
      'put spaces between letters, or [brackets] round one word',
    );
  }
  return letters.map((letter) => ({ place, letter }));
}

function keyedRow({ key, place, value }: Entry, findings: Findings): LetterRow[] {
  const isBare = value.kind === 'scalar' && value.value === null;
  return [{ place, ...(isBare ? {} : fieldsOf(value, findings)), letter: cleanText(key) }];
}

function withLetter(row: Partial<LetterRow> & { place: Place }, findings: Findings): LetterRow[] {
  const letter = cleanText(row.letter ?? '');
  if (letter || row.picture || row.letter === ' ' || (row.letter === '' && row.count !== undefined))
    return [{ ...row, letter }];
  findings.fault(
    under(row.place, 'letter'),
    'is missing or empty',
    'write the letter, with quotes round a sign such as "!", or _ for a blank',
  );
  return [];
}

function fieldsOf(tree: Tree, findings: Findings): Partial<LetterRow> {
  if (tree.kind !== 'map') {
    findings.fault(
      under(tree.place, 'letters'),
      `can't be ${quote(String(figureIn(tree)))}`,
      'write { count: 9, value: 1 }',
    );
    return {};
  }
  const fields = new Map<Role, Tree>();
  for (const { key, place, value } of tree.entries) {
    const field = fieldOf(key, value) ?? traitOf(key);
    const at = under(place, key);
    if (!field) findings.fault(at, 'unknown key', didYouMean(key, [...FIELDS, ...TRAITS]));
    else if (fields.has(field))
      findings.fault(at, `gives the ${field} again`, 'keep one of the two');
    else if (value.kind !== 'scalar')
      findings.fault(
        at,
        `can't be a ${value.kind}`,
        'write one letter or number, in quotes if it is a sign',
      );
    else if (field === 'colour' && value.value === null)
      findings.fault(at, 'is empty', 'put a code in quotes, as # starts a comment: "#1c62c4"');
    else fields.set(field, value);
  }
  const [letter, count, value] = FIELDS.map((field) => fields.get(field));
  return {
    letter: letter?.kind === 'scalar' ? letter.text : undefined,
    count: count && figureIn(count),
    value: value && figureIn(value),
    ...traitsFrom((trait) => {
      const written = fields.get(trait);
      return written?.kind === 'scalar' ? cleanText(written.text) : undefined;
    }),
  };
}

export function fieldOf(key: string, value: Tree): Role | undefined {
  const meaning = key.length > 2 ? meaningOf(key) : undefined;
  if (meaning === 'pieces') return isBareNumber(value) ? 'count' : 'letter';
  if (meaning === 'number') return 'count';
  return FIELDS.find((field) => field === meaning?.replace('word', 'letter'));
}

/** A count or a value. */
export function figureIn(tree: Tree): string | number {
  if (tree.kind !== 'scalar') return `#${tree.kind.toUpperCase()}!`;
  if (tree.value === null) return '';
  return typeof tree.value === 'number' && Number.isFinite(tree.value)
    ? tree.value
    : cleanText(tree.text);
}

export function isBareNumber(tree: Tree): boolean {
  return tree.kind === 'scalar' && looksNumeric(tree.text);
}
