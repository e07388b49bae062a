// What passes between the page and its workers: plain data, as drawings hold live fonts.
import type { Diagnostic, Reading } from '../base/diagnostics.js';
import type { Size } from '../base/lengths.js';
import type { LoadedDeck } from '../engine/index.js';
import type { Field } from './field.js';
import type { Cells, Draft, Printer, StoredFile } from './model/deck.js';
import type { Part } from './parts.js';

/** A stored file without its bytes, which a worker asks for if it needs them. */
export interface FileInfo {
  readonly id: string;
  readonly photo?: Omit<NonNullable<StoredFile['photo']>, 'small'>;
}

/** All that the sheets depend on. */
export interface Job extends Pick<Draft, 'product' | 'opened' | 'fileName' | 'patch'> {
  readonly deckId: string;
  readonly printer: Printer;
  /** In place of the template's own letters, and of its players. */
  readonly rows?: readonly Cells[];
  readonly names?: readonly Cells[];
  readonly isSample: boolean;
  /** A site shows a sample without its pictures until they have come. */
  readonly isSamplePlain?: boolean;
  /** Why what was typed or opened gave no rows. */
  readonly listErrors: readonly Diagnostic[];
  readonly files: ReadonlyMap<string, FileInfo>;
  /** What to reprint. */
  readonly only?: string;
  /** The first free place, if it is printed on a stock. */
  readonly start?: number;
  /** Only the first piece is wanted, to have something in view the sooner. */
  readonly isFirstPieceOnly?: boolean;
  /** So many older decks would give their files the same name. */
  readonly namesakes?: number;
}

/** Decks that are alike in this have the same controls. */
export const templateKey = ({ product, opened, deckId }: Job) => (opened ? deckId : product);
/** All of a row that decides which picture is found for it. */
export const wordsKey = ({ letter, caption, back }: Cells) => [letter, caption, back].join('\t');

/** A file as it passes to or from a worker. No Blob does, as in WebKit a file's worker can't read one. */
export interface NamedBytes {
  /** Printing it takes steps, such as turning the stack. */
  readonly hasSteps?: boolean;
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** The source that diagnostics about the letters name. Those about a setting name its key. */
export const SOURCES = { typed: 'typed list', table: 'table' } as const;

/** So many of a list's words are drawn in the pictures of its pieces. */
export const WORDS_PICTURED = 12;

/** Stands among the names of the looks. */
export const OWN_DESIGN = 'design';

/** The controls and the pieces to offer for a deck, whatever is wrong with its settings. */
export interface Setup {
  readonly templateKey: string;
  readonly alphabet?: unknown;
  /** In the order that they are shown in. */
  readonly fields: readonly Field[];
  readonly pieceLabels: Readonly<Record<string, string>>;
  readonly offered: readonly string[];
  /** Those of them that are shown as pictures. A game with rules has none. */
  readonly pictured: readonly string[];
  readonly kit: readonly string[];
  readonly hasLetters: boolean;
  readonly hasValues: boolean;
  /** The names of the groups that the template comes with. */
  readonly ownGroups: readonly string[];
}

/** A document, as far as the page shows it. */
export interface Proof {
  readonly revision: number;
  readonly deckId: string;
  readonly title: string;
  readonly size: Size;
  readonly paper: string;
  readonly count: number;
  /** The edge to turn them on, if the printer is to print two sides. */
  readonly flip?: string;
  /** What to do while they are printed, such as turning the stack. */
  readonly advice: readonly Diagnostic[];
  /** The machine that is to cut any of them. */
  readonly cutter?: LoadedDeck['print']['cutter'];
  /** For each page, its piece, its place among that piece's sheets, and its size if that isn't the first's. */
  readonly pages: readonly {
    /** None, where several pieces' keys share it. */
    readonly piece?: string;
    readonly place: string;
    readonly size?: Size;
  }[];
  readonly contents: readonly string[];
  /** The keys that changed them, or could. */
  readonly used: readonly string[];
  readonly canReprint: boolean;
  /** Where it has cards: the look that they have, or the fields that their own design prints. */
  readonly look?: string;
  readonly fieldsUsed: readonly string[];
  readonly groups: readonly string[];
  /** Of each group that is given one. */
  readonly colours: Readonly<Record<string, string>>;
}

export interface Failure {
  readonly errors: readonly Diagnostic[];
  readonly readings: readonly Reading[];
}

export interface Preview {
  readonly setup?: Setup;
  /** Those of the template or the alphabet, where the job has none. */
  readonly rows?: readonly Cells[];
  readonly errors: readonly Diagnostic[];
  readonly warnings: readonly Diagnostic[];
  readonly sheets?: Proof;
  readonly stock?: LoadedDeck['print']['stock'];
  /** For sound mats: how each word is parted, or else the likeliest way. */
  readonly partings?: ReadonlyMap<string, { readonly sounds: string; readonly isSure: boolean }>;
  /** The pictures that were found, by each row's `wordsKey`. */
  readonly found?: { readonly deckId: string; readonly byWords: ReadonlyMap<string, string> };
  /** All but the first piece were left out. */
  readonly isPartial?: boolean;
}

/**
 * A worker's own request: a file as it is, a photo's small copy, or a copy of it at some size;
 * one of the page's parts; or a drawing's pixels, on white.
 */
export type FileRequest =
  | { readonly fileId: string; readonly size?: Size | 'small' }
  | { readonly part: string }
  | { readonly svg: string; readonly size: Size };

/** The files that the page carries, and where the rest are. No task is run until this has come. */
export interface Shipped {
  readonly packed: Readonly<Record<string, string>>;
  readonly parts: readonly Part[];
}

export type ToWorker =
  | { readonly id: number; readonly task: string; readonly input: unknown }
  | { readonly id: number; readonly bytes: Uint8Array | undefined }
  | Shipped;

export type FromWorker = { readonly id: number } & (
  | { readonly output: unknown }
  | { readonly share: number }
  | { readonly failure: Failure }
  | FileRequest
);
