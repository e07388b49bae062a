// What a piece hands to layout. Layout knows nothing about letters, and pieces nothing about sheets.
import type { Diagnostic, DiagnosticError, Setting } from '../base/diagnostics.js';
import type { Size } from '../base/lengths.js';
import type { Rect, Drawing, Point } from './drawing.js';

export type Artwork = Cutouts | Pages | Poster;

/** Room kept free for the number of the set. */
export interface Spot extends Point {
  readonly radius: number;
  /** It needs a white ring round it to be seen. */
  readonly isOnColour?: boolean;
}

export interface Sized {
  /**
   * The settings that make it larger or smaller, if the paper doesn't; the chief one first.
   * `least` is the smallest that one can make it, so that it is offered only if that would fit.
   */
  readonly sizedBy?: readonly (Setting & { readonly least?: Size })[];
  /** More room would only make it larger. */
  readonly growsWithPaper?: boolean;
}

/** What cards and tiles have, which lets them take backs, gaps, bleed, round corners and stock. */
export interface Finishing {
  /** Shared by all of a size, so that no back gives its piece away. It runs `reach` past every edge. */
  back(size: Size, reach: number): Drawing;
  /** Inside a rounder corner, what is printed has to be made smaller. With none, it runs to the cut. */
  readonly safeRadius?: number;
  /** Each different piece, in the order of the fronts. */
  readonly designs: readonly Design[];
}

export interface Design {
  readonly front: Drawing;
  /** In place of the shared one. It is drawn only if it is printed, and several may have the same. */
  readonly back?: () => Drawing;
  /** What of that back runs on past its edges, unless it is bare there. */
  readonly overrun?: (reach: number) => Drawing;
  /** Tell it from the others, in a file's name. */
  readonly words: readonly string[];
  readonly copies: number;
}

/** The size of one cut-out among others that differ. */
export interface Outline extends Size {
  /** Where it is cut into several pieces, which stay together on one sheet. An offcut has no set mark. */
  readonly parts?: readonly { area: Rect; setMark?: Spot }[];
}

/** A picture for spare space on a sheet, drawn to suit the room, or not at all. */
export type Figure = (room: Size) => { size: Size; drawing: Drawing } | undefined;

/** Pieces to be packed onto sheets. */
export interface Cutouts extends Sized {
  readonly kind: 'cutouts';
  readonly size: Size;
  /** One for each front, where they aren't all of `size`. They are then laid in rows. */
  readonly outlines?: readonly Outline[];
  /** They are never laid on their sides. */
  readonly isUpright?: boolean;
  /** Drawn for the room that the paper has once it is turned. */
  readonly isTurned?: boolean;
  /** Between pieces that have no finishing. */
  readonly gap?: number;
  /** A list, or something that draws each when it is asked, where there could be very many. */
  readonly fronts: Pick<readonly Drawing[], 'length' | 'at'>;
  readonly finishing?: Finishing;
  /** Has no finishing, but a machine can cut it as it does cards. */
  readonly isForCutter?: boolean;
  /** Its size follows the margin, so it fits whatever that is. */
  readonly fillsPage?: boolean;
  /** Fills the places that are left over. */
  readonly spare?: Drawing;
  /** Not a rectangle, so it draws its own cut line. */
  readonly isShaped?: boolean;
  /** All of it lies in these, and a note may have the rest of its rectangle. */
  readonly covers?: readonly Rect[];
  readonly setMark: Spot;
  /** How to make it up, printed with a key to the lines. */
  readonly instructions?: string;
  /** Shows how. */
  readonly figure?: Figure;
  /** What a sign on them means. */
  readonly legend?: string;
  /** A few lines, for spare paper. */
  readonly howToPlay?: string;
  /** What to check before printing them. */
  readonly advice?: readonly Diagnostic[];
}

/** Whole pages, drawn to the size that the piece was offered. */
export interface Pages extends Sized {
  readonly kind: 'pages';
  readonly pages: readonly { drawing: Drawing; back?: Drawing; setMarks: readonly Spot[] }[];
  /** Whether one page may be printed on the back of another. */
  readonly isTwoSided?: boolean;
  /** Drawn for the room that the paper has once it is turned. */
  readonly isTurned?: boolean;
  /** Drawn from the paper's own corner, and over the margin. */
  readonly isEdgeToEdge?: boolean;
  /** What to do with them once they are printed. */
  readonly advice?: readonly Diagnostic[];
}

/** A grid of square cells, to be split between them and glued back together. */
export interface Poster extends Sized {
  readonly kind: 'poster';
  readonly columns: number;
  readonly rows: number;
  readonly cell: number;
  /** Its columns count from the right, and so do its sheets. */
  readonly isFromRight?: boolean;
  cellAt(column: number, row: number): Drawing | undefined;
  /** A key to the cells. */
  readonly figure?: Figure;
  /** Refuses the poster if no sheet has room for that key, where the cells aren't enough. */
  readonly withoutFigure?: DiagnosticError;
}

/** What the paper offers a piece that adapts to it. */
export interface Room {
  /** For whole pages. */
  readonly page: Size;
  /** What a page would have with no margin. */
  readonly widestPage: Size;
  /** Inside the margin. */
  readonly printable: Size;
  /** Inside the least margin that any printer has. */
  readonly widestPrintable: Size;
  /** The keys that it is no use to offer, as a stock decides them. */
  readonly setByStock: readonly string[];
  /** What it would offer on its side, if it may be turned. */
  readonly turned: Room | undefined;
}
