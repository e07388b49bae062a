import * as z from 'zod';
import { formatList } from '../../base/format.js';
import type { KeyOfAny } from '../../base/objects.js';
import { keys, list, orJust, refuse, text, typed, whole, yesOrNo } from '../../settings/fields.js';
import { key } from '../../settings/keys.js';

export interface Passage {
  text: string;
  /** Said instead where the deck's letters run from the right. */
  fromRight?: string;
  /** Said instead of either where the deck's faces are all numbers. */
  forNumbers?: string;
  /** By a piece's name, what is added where the kit has that piece. */
  with?: Record<string, string>;
}

export type RulesBlock =
  | ({ kind: 'heading' | 'text' } & Passage)
  | { kind: 'steps' | 'list'; items: Passage[] }
  | { kind: 'word'; word: string; caption?: string }
  | { kind: 'grid'; rows: string[]; byPlace?: boolean; isHand?: boolean; caption?: string }
  | { kind: 'tally'; numbers: number[]; caption?: string }
  | { kind: 'contents' };

/** As programs write it. The type checker holds its keys to the schema's. */
type WrittenBlock =
  | { heading: string }
  | Passage
  | { steps: (string | Passage)[] }
  | { list: (string | Passage)[] }
  | { word: string; caption?: string }
  | { grid: string[]; byPlace?: boolean; hand?: boolean; caption?: string }
  | { tally: number[]; caption?: string }
  | { contents: true };

const KINDS = ['heading', 'text', 'steps', 'list', 'word', 'grid', 'tally', 'contents'] as const;

const fromRight = text().optional().describe('Said instead where the letters run from the right');
const forNumbers = text().optional().describe('Said instead where the faces are all numbers');
const additions = z
  .record(z.string(), text())
  .optional()
  .describe("By a piece's name, what is added where the kit has it");
const variants = { fromRight, forNumbers, with: additions };
const passages = list(orJust('text', text(), keys({ text: text(), ...variants })), 100);

const block = keys({
  heading: text(120).optional().describe('Starts a section, and numbers steps from 1 again'),
  text: text().optional().describe('A paragraph'),
  ...variants,
  steps: passages.optional().describe('Numbered steps'),
  list: passages.optional().describe('Points with bullets'),
  word: text(40).optional().describe("Drawn with the deck's pieces, and their values added up"),
  grid: list(text(200), 15)
    .optional()
    .describe('Rows of tiles with spaces between: "." is a gap and "+C" a newly laid C'),
  byPlace: yesOrNo()
    .optional()
    .describe('The grid has places for letters: 1 is the first and -1 the last'),
  hand: yesOrNo().optional().describe('Each row of the grid has as many tiles as a rack holds'),
  tally: list(whole(1, 20), 8).optional().describe('Numbers, drawn as pickets and gates'),
  caption: text(200).optional().describe('A line under a word, a grid or a tally'),
  contents: z
    .literal(true, { error: 'true' })
    .optional()
    .describe('Lists what the kit holds, as it is printed'),
} satisfies Record<KeyOfAny<WrittenBlock>, z.ZodType>).transform((written, context): RulesBlock => {
  const { heading, text: paragraph, steps, list: points, word, grid, tally, caption } = written;
  const kinds = KINDS.filter((kind) => written[kind] !== undefined);
  const misplaced = [
    caption && !(word ?? grid ?? tally) && 'only a word, a grid or a tally has a caption',
    ...(['fromRight', 'forNumbers', 'with'] as const).map(
      (name) => written[name] && !paragraph && `only a text, a step or a point has ${name}`,
    ),
    ...(['byPlace', 'hand'] as const).map(
      (name) => written[name] !== undefined && !grid && `only a grid has ${name}`,
    ),
  ].find(Boolean);
  if (kinds.length === 1 && !misplaced) {
    if (word) return { kind: 'word', word, caption };
    if (grid)
      return { kind: 'grid', rows: grid, byPlace: written.byPlace, isHand: written.hand, caption };
    if (tally) return { kind: 'tally', numbers: tally, caption };
    if (heading) return { kind: 'heading', text: heading };
    if (paragraph)
      return {
        kind: 'text',
        text: paragraph,
        fromRight: written.fromRight,
        forNumbers: written.forNumbers,
        with: written.with,
      };
    if (steps) return { kind: 'steps', items: steps };
    if (points) return { kind: 'list', items: points };
    if (written.contents) return { kind: 'contents' };
  }
  const message =
    (kinds.length === 1 && misplaced) || `a block needs exactly one of ${formatList(KINDS, 'or')}`;
  return refuse(context, message, 'start each block with its own "- "');
});

export const RULES_KEYS = key(list(typed<WrittenBlock>()(block), 300).optional(), 'The rules', {
  label: 'The text of the rules',
  panel: 'Wording',
  widget: 'rules',
});
