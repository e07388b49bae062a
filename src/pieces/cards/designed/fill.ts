// Fills a design in for one card: which boxes it has, and each one's text, picture and colours.
import { memoizeWeak } from '../../../base/memoize.js';
import type { Picture } from '../../../base/picture.js';
import { filledIn, soleName, type BuiltInName } from '../../../base/placeholders.js';
import { cleanLines } from '../../../base/text.js';
import { colourReader, pictureNamed, type DeckDesign } from '../../../deck/design.js';
import type { Face } from '../../../deck/face.js';
import { isSymbol, type SymbolName } from '../../../drawing/symbols.js';
import { childrenOf, type DesignBox, type DesignColour } from '../../../settings/design.js';
import { withEmphasis } from '../../../type/emphasis.js';
import type { DesignedDeck } from '../keys.js';
import { shadesOf, type Card, type Names } from './names.js';

/** A box of the design, with what it takes from those round it. */
export interface Node {
  /** In written order, so a whole side's is 0. */
  readonly id: number;
  readonly box: DesignBox;
  readonly children: readonly Node[];
  /** The role that is all of its text or its picture. */
  readonly role?: BuiltInName;
  /** Its text's width decides a box's, so each card's text is measured. */
  readonly isMeasured: boolean;
}

export interface Filled {
  readonly node: Node;
  readonly face: Face;
  readonly children: readonly Filled[];
  readonly text?: string;
  readonly picture?: Picture;
  readonly pictureName?: string;
  readonly sign?: SymbolName;
  readonly fill?: string;
  readonly border?: string;
  /** Of its text, its sign or its dots, where the design gives one. */
  readonly colour?: string;
  /** The card's own. */
  readonly usualColour: string;
}

const SIGNS = new Set<BuiltInName | undefined>(['group symbol', 'suit symbol', 'vowel star']);
/** In a small picture of a card, no other text could be read. */
const IN_MINIATURE = new Set<BuiltInName | undefined>(['letter', 'value']);

export function nodesOf(root: DesignBox, { sourceOf }: DeckDesign): Node {
  let count = 0;
  const nodeOf = (
    own: DesignBox,
    { size, bold, colour, align, emphasis, fit }: DesignBox,
    isInFit = false,
  ): Node => {
    const box = { size, bold, colour, align, emphasis, fit, ...own };
    const name = soleName(box.text ?? box.picture ?? []);
    const role = name === undefined ? undefined : sourceOf(name)?.builtIn;
    const isFit = own.width === undefined ? isInFit : own.width === 'fit';
    const id = count++;
    const children = childrenOf(own).map((child) => nodeOf(child, box, isFit));
    return { id, box, role, children, isMeasured: isFit && box.text !== undefined };
  };
  return nodeOf(root, {});
}

/** Gives nothing for a card that has none of the side's boxes. */
export function fillerFor(
  root: Node,
  deck: DesignedDeck,
  design: DeckDesign,
  names: Names,
  isMiniature: boolean,
) {
  const colourIn = colourReader(design, deck.colours);
  const fill = (node: Node, card: Card, usualColour: string): Filled | undefined => {
    const { box, role } = node;
    const textOf = (name: string) => names.textOf(name, card);
    if (box.when?.some((name) => !textOf(name)) || box.unless?.some(textOf)) return undefined;
    const children = node.children.flatMap((child) =>
      cardsFor(child, card).flatMap((one) => fill(child, one, usualColour) ?? []),
    );
    // With all that it holds left out, it would be an empty frame.
    if (node.children.length > 0 && children.length === 0) return undefined;

    const colourOf = (colour: DesignColour | undefined) => {
      if (typeof colour !== 'object') return colour;
      const parsed = colourIn(textOf(colour.name));
      const own = typeof parsed === 'string' ? parsed : usualColour;
      return colour.shade ? shadesOf(own)[colour.shade] : own;
    };
    const isPrinted = box.text && (!isMiniature || IN_MINIATURE.has(role));
    const words = isPrinted ? wordsOf(box, textOf) : undefined;
    const name = box.picture && pictureNamed(box.picture, textOf);
    const isSign = name && SIGNS.has(role) && isSymbol(name);
    const pictures = soleName(box.picture ?? []) ? deck.pictures : design.pictures;
    return {
      node,
      face: card.face,
      children,
      text: words,
      picture: name && !isSign ? pictures.get(name) : undefined,
      pictureName: name,
      sign: isSign ? name : undefined,
      fill: colourOf(box.fill),
      border: box.border && colourOf(box.border.colour),
      colour: colourOf(box.colour),
      usualColour,
    };
  };
  const cardsFor = ({ box: { each: name } }: Node, card: Card): Card[] => {
    if (name === undefined) return [card];
    const lines = names.linesOf(names.textOf(name, card));
    return lines.map((_, at) => ({ ...card, each: { name, at, lines } }));
  };
  return (card: Card) => fill(root, card, names.usualColour(card));
}

function wordsOf({ text = [], emphasis }: DesignBox, textOf: (name: string) => string): string {
  const filled = filledIn(text, textOf);
  // An empty cell would leave its spaces, or its line.
  const words = text.length > 1 ? cleanLines(filled) : filled;
  return emphasis ? withEmphasis(words) : words;
}

/** In the order that they are drawn. */
export const allOf = memoizeWeak((filled: Filled): Filled[] => {
  const all: Filled[] = [];
  const add = (one: Filled) => {
    all.push(one);
    for (const child of one.children) add(child);
  };
  add(filled);
  return all;
});
