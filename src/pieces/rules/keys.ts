import * as z from 'zod';
import { series } from '../../base/wording.js';
import { CASING, COLOUR, GROUPING, PLAYERS } from '../../deck/common-keys.js';
import type { Deck } from '../../deck/deck.js';
import { keys, list, text, typed, whole } from '../../deck/fields.js';
import { pick, type Values } from '../../deck/keys.js';
import { BOARD_KEYS } from '../board/keys.js';
import { CARD_KEYS } from '../cards/keys.js';
import { RACK_KEYS } from '../racks/keys.js';
import { SCORE_KEYS } from '../scores/keys.js';
import { TILE_KEYS } from '../tiles/keys.js';

export type RulesBlock =
  | { kind: 'heading' | 'text'; text: string }
  | { kind: 'steps' | 'list'; items: string[] }
  | { kind: 'word'; word: string; caption?: string }
  | { kind: 'grid'; rows: string[]; caption?: string }
  | { kind: 'tally'; numbers: number[]; caption?: string }
  | { kind: 'contents' };

/** As programs write it. The type checker holds its keys to the schema's. */
type WrittenBlock =
  | { heading: string }
  | { text: string }
  | { steps: string[] }
  | { list: string[] }
  | { word: string; caption?: string }
  | { grid: string[]; caption?: string }
  | { tally: number[]; caption?: string }
  | { contents: true };

type KeyOfAny<Union> = Union extends object ? keyof Union : never;

const KINDS = ['heading', 'text', 'steps', 'list', 'word', 'grid', 'tally', 'contents'] as const;

const block = keys({
  heading: text(120).optional().describe('Starts a section, and numbers steps from 1 again'),
  text: text().optional().describe('A paragraph'),
  steps: list(text(), 100).optional().describe('Numbered steps'),
  list: list(text(), 100).optional().describe('Points with bullets'),
  word: text(40).optional().describe("Drawn with the deck's pieces, and their values added up"),
  grid: list(text(200), 15)
    .optional()
    .describe('Rows of tiles with spaces between: "." is a gap and "+C" a newly laid C'),
  tally: list(whole(1, 20), 8).optional().describe('Numbers, drawn as pickets and gates'),
  caption: text(200).optional().describe('A line under a word, a grid or a tally'),
  contents: z
    .literal(true, { error: 'true' })
    .optional()
    .describe('Lists what the kit holds, as it is printed'),
} satisfies Record<KeyOfAny<WrittenBlock>, z.ZodType>).transform((written, context): RulesBlock => {
  const { heading, text: paragraph, steps, list: points, word, grid, tally, caption } = written;
  const kinds = KINDS.filter((kind) => written[kind] !== undefined);
  if (kinds.length === 1) {
    if (word) return { kind: 'word', word, caption };
    if (grid) return { kind: 'grid', rows: grid, caption };
    if (tally) return { kind: 'tally', numbers: tally, caption };
  }
  if (kinds.length === 1 && !caption) {
    if (heading) return { kind: 'heading', text: heading };
    if (paragraph) return { kind: 'text', text: paragraph };
    if (steps) return { kind: 'steps', items: steps };
    if (points) return { kind: 'list', items: points };
    if (written.contents) return { kind: 'contents' };
  }
  context.issues.push({
    code: 'custom',
    input: written,
    message:
      kinds.length === 1
        ? 'only a word, a grid or a tally has a caption'
        : `a block needs exactly one of ${series(KINDS, 'or')}`,
    params: { hint: 'start each block with its own "- "' },
  });
  return z.NEVER;
});

export const RULES_KEYS = list(typed<WrittenBlock>()(block), 300).optional();

/** Examples are drawn with the deck's real cards or tiles, and the contents list its real kit. */
export const RULES_USE = {
  ...CASING,
  ...COLOUR,
  ...GROUPING,
  ...PLAYERS,
  cards: CARD_KEYS,
  tiles: pick(TILE_KEYS, 'size', 'each', 'blanks', 'values', 'line'),
  scores: pick(SCORE_KEYS, 'style', 'gates', 'rounds'),
  racks: RACK_KEYS,
  board: pick(BOARD_KEYS, 'columns', 'rows', 'squares'),
};

export type RuledDeck = Deck & Values<typeof RULES_USE>;
