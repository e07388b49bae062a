// The blocks of the rules as a deck file writes them, and what the page calls each.
import { isRecord, withValueAt } from '../../base/objects.js';
import { VARIANTS } from '../field.js';
import { ifAllRead, isText, textsIn } from './entry-data.js';

/** Its `text`, any of its variants, and under such as `with box` whatever it adds for a piece. */
export type Passage = Readonly<Record<string, string>>;

export type Block =
  | { readonly kind: 'heading' | 'text'; readonly passage: Passage }
  | { readonly kind: 'steps' | 'list'; readonly items: readonly Passage[] }
  | {
      readonly kind: 'example' | 'contents';
      readonly written: Readonly<Record<string, unknown>>;
      readonly caption?: string;
    };

const WITH = 'with ';
const EXAMPLES = ['word', 'grid', 'tally'];
const NOUNS = {
  heading: 'heading',
  text: 'paragraph',
  steps: 'set of steps',
  list: 'list',
  example: 'example',
  contents: 'contents',
};

function passageIn(data: unknown): Passage | undefined {
  if (!isRecord(data)) return isText(data) ? { text: String(data) } : undefined;
  const { with: more = {}, ...own } = data;
  if (!isRecord(more)) return undefined;
  const added = Object.entries(more).map(([piece, text]) => [WITH + piece, text] as const);
  const names = ['text', ...Object.keys(VARIANTS), ...added.map(([name]) => name)];
  return textsIn({ ...own, ...Object.fromEntries(added) }, names);
}

export function variantsOf(passage: Passage) {
  const instead = Object.entries(VARIANTS).filter(([name]) => name in passage);
  const added = Object.keys(passage).filter((name) => name.startsWith(WITH));
  return [
    ...instead.map(([variant, when]) => ({ variant, how: 'Instead', when })),
    ...added.map((variant) => ({ variant, how: 'Added', when: variant.replace(' ', ' the ') })),
  ];
}

function writtenPassage(passage: Passage): object {
  const all = Object.entries(passage);
  const added = all.flatMap(([name, text]) =>
    name.startsWith(WITH) ? [[name.slice(WITH.length), text] as const] : [],
  );
  const own = Object.fromEntries(all.filter(([name]) => !name.startsWith(WITH)));
  return added.length > 0 ? { ...own, with: Object.fromEntries(added) } : own;
}

function blockIn(data: unknown): Block | undefined {
  if (!isRecord(data)) return undefined;
  const { caption, ...written } = data;
  if (EXAMPLES.some((kind) => kind in data) && (caption === undefined || isText(caption)))
    return { kind: 'example', written, caption: caption?.toString() };
  const passage = passageIn(data);
  if (passage) return { kind: 'text', passage };

  const [kind, other] = Object.keys(data);
  const [value] = Object.values(data);
  if (other !== undefined) return undefined;
  if (kind === 'contents') return { kind, written };
  if (kind === 'heading' && isText(value)) return { kind, passage: { text: String(value) } };
  if (kind !== 'steps' && kind !== 'list') return undefined;
  const items = Array.isArray(value) ? ifAllRead(value.map(passageIn)) : undefined;
  return items && { kind, items };
}

/** Gives nothing for data of another shape. */
export function blocksIn(data: unknown): Block[] | undefined {
  return Array.isArray(data) ? ifAllRead(data.map(blockIn)) : undefined;
}

export function writtenBlock(block: Block): object {
  if ('written' in block) return withValueAt(block.written, ['caption'], block.caption);
  if ('items' in block)
    return {
      [block.kind]: block.items.map((item) =>
        variantsOf(item).length > 0 ? writtenPassage(item) : item['text'],
      ),
    };
  return block.kind === 'heading'
    ? { heading: block.passage['text'] }
    : writtenPassage(block.passage);
}

/** Such as "paragraph 3". */
export function blockName({ kind }: Block, before: readonly Block[]): string {
  const number = before.filter((one) => one.kind === kind).length + 1;
  return kind === 'contents' && number === 1 ? NOUNS[kind] : `${NOUNS[kind]} ${number}`;
}

/** As they are printed: from 1 after each heading. */
export function stepsSoFar(before: readonly Block[]): number {
  const section = before.slice(before.findLastIndex(({ kind }) => kind === 'heading') + 1);
  return section.flatMap((block) => (block.kind === 'steps' ? block.items : [])).length;
}

/** For a block that is drawn, and so can't be edited. */
export function whatIsDrawn({ word, grid, tally }: Readonly<Record<string, unknown>>): string {
  if (isText(word)) return `A picture of the word ${word}`;
  if (Array.isArray(tally)) return `A picture of counting ${tally.join(', ')}`;
  return grid ? 'A picture of letters in play' : 'A list of the pieces that you print';
}
