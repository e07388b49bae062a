// The words in a block of the rules.
import { isMostly } from '../../base/arrays.js';
import { hasRightToLeft } from '../../base/direction.js';
import type { Texts } from '../piece.js';
import type { Passage, RulesBlock } from './keys.js';

/** The block with each of its texts changed, but not the letters of its picture. */
export function mapTexts(block: RulesBlock, change: (text: string) => string): RulesBlock {
  const passage = ({ text, fromRight, forNumbers, with: more }: Passage): Passage => ({
    text: change(text),
    fromRight: fromRight && change(fromRight),
    forNumbers: forNumbers && change(forNumbers),
    with:
      more && Object.fromEntries(Object.entries(more).map(([piece, one]) => [piece, change(one)])),
  });
  switch (block.kind) {
    case 'heading':
    case 'text':
      return { ...block, ...passage(block) };
    case 'steps':
    case 'list':
      return { ...block, items: block.items.map(passage) };
    case 'contents':
      return block;
    default:
      return { ...block, caption: block.caption && change(block.caption) };
  }
}

export function textsOfRules(blocks: readonly RulesBlock[]): string[] {
  const texts: string[] = [];
  const meet = (text: string) => {
    texts.push(text);
    return text;
  };
  for (const block of blocks) mapTexts(block, meet);
  return texts;
}

/** A sheet runs the way that most of its own text does, if it has any. */
export function isReadFromRight(blocks: readonly RulesBlock[]): boolean | undefined {
  const texts = textsOfRules(blocks);
  return texts.length > 0 ? isMostly(texts, hasRightToLeft) : undefined;
}

export const rulesTexts: Texts<{ rules: RulesBlock[] | undefined }> = ({ rules }, change) => ({
  rules: rules?.map((block) => mapTexts(block, change)),
});
