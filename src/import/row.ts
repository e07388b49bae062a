import type { Place } from '../base/place.js';
import { quote } from '../base/wording.js';

/** An empty cell is `''`. Only a workbook or a YAML or JSON file can hold a true number. */
export type Cell = string | number;

export interface Row {
  /** As the spreadsheet or the editor shows it. */
  readonly number: number;
  readonly place: Place;
  readonly cells: readonly Cell[];
}

/** A table, parted where its letters start. */
export interface Parts {
  readonly titles: readonly Row[];
  readonly header?: Row;
  readonly body: readonly Row[];
}

export function filled(cells: readonly Cell[]): Cell[] {
  return cells.filter((cell) => cell !== '');
}

export function quoteRow({ cells }: Row): string {
  return quote(filled(cells).join(', '));
}
