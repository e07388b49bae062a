// What passes between the page and its workers: plain data, as drawings hold live fonts.
import type { Diagnostic, Reading } from '../base/diagnostics.js';
import type { Size } from '../base/lengths.js';
import type { ControlMeta } from '../engine/index.js';
import type { Draft, Row, StoredFile } from './work.js';

/** All that the sheets depend on. */
export interface Job {
  readonly deck: string;
  readonly draft: Draft;
  readonly printer: Readonly<Record<string, string>>;
  /** Stands in for a list until there is one. */
  readonly sample?: readonly Row[];
  readonly files: ReadonlyMap<string, StoredFile>;
  /** Only the first piece is wanted, to have something in view the sooner. */
  readonly isFirstPieceOnly?: boolean;
}

/** The source that diagnostics about the letters name. Those about a setting name its key. */
export const SOURCES = { typed: 'typed list', table: 'table' } as const;

/** A key of the deck format, as its declaration describes it. */
export interface Field extends Omit<ControlMeta, 'panel'> {
  readonly name: string;
  /** One of the first steps, or a heading under "More". None, if its control is made by hand. */
  readonly panel?: string;
  readonly kind: 'switch' | 'choice' | 'number' | 'text' | 'yaml';
  readonly choices: readonly string[];
  readonly least?: number;
  readonly most?: number;
  /** What it is with no value at all, and what the deck makes it. */
  readonly fallback: string;
  readonly written?: string;
}

/** What can be said of a deck whatever is wrong with its settings. */
export interface Outline {
  readonly deck: string;
  /** In the order that they are shown in. */
  readonly fields: readonly Field[];
  readonly pieceLabels: Readonly<Record<string, string>>;
  readonly offered: readonly string[];
  readonly kit: readonly string[];
  readonly hasLetters: boolean;
  readonly hasValues: boolean;
}

export interface Sheets {
  readonly revision: number;
  readonly title: string;
  readonly size: Size;
  readonly paper: string;
  readonly count: number;
  /** The edge to turn them on, if they have two sides. */
  readonly flip?: string;
  /** For each page, its piece and its place among that piece's sheets. */
  readonly pages: readonly { readonly piece: string; readonly place: string }[];
  readonly contents: readonly string[];
  /** The keys that changed them, or could. */
  readonly used: readonly string[];
  readonly canReprint: boolean;
  readonly groups: readonly string[];
  /** Of each group that is given one. */
  readonly colours: Readonly<Record<string, string>>;
  readonly vowels: readonly string[];
}

export interface Failure {
  readonly errors: readonly Diagnostic[];
  readonly readings: readonly Reading[];
}

export interface Preview extends Failure {
  readonly outline?: Outline;
  readonly rows?: readonly Row[];
  readonly warnings: readonly Diagnostic[];
  readonly sheets?: Sheets;
}

export interface ToWorker {
  readonly id: number;
  readonly task: string;
  readonly input: unknown;
  /** The files that the page carries, with a worker's first task. */
  readonly packed?: Readonly<Record<string, string>>;
}

export type FromWorker = { readonly id: number } & (
  { readonly output: unknown } | { readonly share: number } | { readonly failure: Failure }
);
