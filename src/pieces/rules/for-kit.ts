// Makes the rules agree with what is printed beside them.
import type { Words } from '../../words/words.js';
import { HOLDS, handOf } from './deal.js';
import type { Passage, RulesBlock } from './keys.js';
import type { RuledDeck } from './uses.js';
import { mapTexts } from './passages.js';

export function forKit(
  blocks: readonly RulesBlock[],
  deck: RuledDeck,
  kit: readonly string[],
  words: Words,
): RulesBlock[] {
  const withPieces = <Some extends Passage>(passage: Some): Some => {
    const more = Object.entries(passage.with ?? {}).flatMap(([piece, text]) =>
      kit.includes(piece) ? text : [],
    );
    const longer = (text: string) => [text, ...more].join(' ');
    const { text, fromRight, forNumbers } = passage;
    return {
      ...passage,
      text: longer(text),
      fromRight: fromRight && longer(fromRight),
      forNumbers: forNumbers && longer(forNumbers),
    };
  };
  const fitted = (block: RulesBlock): RulesBlock => {
    if (block.kind === 'text') return withPieces(block);
    if (block.kind === 'steps' || block.kind === 'list')
      return { ...block, items: block.items.map(withPieces) };
    if (block.kind !== 'grid' || !block.isHand) return block;
    return {
      ...block,
      rows: block.rows.map((row) => handOf(row.split(' '), deck.racks.holds).join(' ')),
    };
  };
  const filled = (text: string) => text.replaceAll(HOLDS, () => words.number(deck.racks.holds));
  return blocks.map((block) => mapTexts(fitted(block), filled));
}
