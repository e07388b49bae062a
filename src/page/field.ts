// A key of the deck format as something to fill in. The worker describes it, and the page shows it.
import type { ControlMeta } from '../engine/index.js';

export interface Field extends Omit<ControlMeta, 'panel'> {
  readonly name: string;
  /** One of the first steps, or a heading under "More". None, if its control is made by hand. */
  readonly panel?: string;
  readonly kind: 'switch' | 'choice' | 'number' | 'text';
  readonly choices: readonly string[];
  readonly least?: number;
  readonly most?: number;
  /** What it is with no value at all, and what the template makes it. */
  readonly fallback: string;
  readonly written?: unknown;
  /** For a key that holds more than a line. */
  readonly editor?: Editor;
}

/** A key's value as it stands in a box. */
export function textOf(value: unknown = '', widget?: Field['widget']): string {
  if (Array.isArray(value)) return value.join(widget === 'lines' ? '\n' : ', ');
  return typeof value === 'string' ? value : JSON.stringify(value);
}

export type Editor = ListEditor | WordsEditor | { readonly kind: 'rules' };

/** A map is kept as a list while it is edited: a half-typed key may be empty, or the same as another. */
export interface ListEditor {
  readonly kind: 'list' | 'map';
  /** What one is called, such as "column". */
  readonly entry: string;
  readonly inputs: readonly EntryInput[];
  readonly most?: number;
  /** An empty list means none, and not the usual ones. */
  readonly canBeNone?: boolean;
}

/** The input that holds an entry's key in a map. */
export const MAP_KEY = '$key';

export interface EntryInput {
  readonly name: string;
  readonly label: string;
  readonly choices: readonly string[];
  readonly fallback?: string;
  readonly isRequired: boolean;
  /** In characters. */
  readonly longest?: number;
}

/** One text, or one for each plural form. */
export type Wording = string | Readonly<Record<string, string>>;

export interface WordsEditor {
  readonly kind: 'words';
  readonly words: readonly { key: string; english: Wording; group: string }[];
}

/** As against picked from a menu, or from the colours. */
export function isTyped({ name, choices }: EntryInput): boolean {
  return choices.length === 0 && name !== 'colour';
}

export function englishOf(wording: Wording): string {
  return typeof wording === 'string' ? wording : (wording['other'] ?? '');
}

/** Its empty choice is no choice at all, where another menu's is "None". */
export function isAutomaticMenu({ widget, valueLabels }: Field): boolean {
  return widget === 'menu' && valueLabels?.[''] === undefined;
}

/** What a passage of the rules may say instead of its text, and when. */
export const VARIANTS = {
  fromRight: 'for letters that run from the right',
  forNumbers: 'for a set of numbers',
};
