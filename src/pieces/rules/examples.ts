// Examples on the rules sheet, drawn with the deck's real pieces and added up from its values.
import { DiagnosticError, errorAt, type Diagnostic } from '../../base/diagnostics.js';
import { formatCount, quote } from '../../base/format.js';
import type { Box } from '../../boxes/index.js';
import { alphabetOf } from '../../deck/face.js';
import type { DrawContext } from '../piece.js';
import { gridsBox, placeNamed, sideBySide, squaresOf } from './example-grid.js';
import { examplePieces } from './example-pieces.js';
import { tallyBox } from './example-tally.js';
import { spell, wordBox } from './example-word.js';
import type { RulesBlock } from './keys.js';
import type { RuledDeck } from './uses.js';

/** The boxes for each word, grid and tally. Grids that follow each other stand side by side. */
export function exampleBoxes(
  blocks: readonly RulesBlock[],
  width: number,
  deck: RuledDeck,
  context: DrawContext,
  areRunsFromRight: boolean,
): Map<RulesBlock, Box[]> {
  const errors = [
    ...blocks.flatMap((block, at) => unknownLetters(block, at, deck)),
    ...tooFewLetters(blocks, deck),
  ];
  if (errors.length > 0) throw new DiagnosticError('deck', errors);

  const pieces = examplePieces(deck, context.theme);
  const examples = new Map<RulesBlock, Box[]>();
  for (const [at, block] of blocks.entries()) {
    if (block.kind === 'word')
      examples.set(block, [wordBox(block, width, deck, pieces, context.theme)]);
    if (block.kind === 'tally') examples.set(block, [tallyBox(block, width, context.theme)]);
    if (block.kind !== 'grid' || blocks[at - 1]?.kind === 'grid') continue;
    const end = blocks.findIndex((other, later) => later > at && other.kind !== 'grid');
    const grids = blocks
      .slice(at, end < 0 ? undefined : end)
      .filter((other) => other.kind === 'grid');
    examples.set(
      block,
      sideBySide(grids, width).map((some) =>
        gridsBox(some, width, deck, pieces, context, areRunsFromRight),
      ),
    );
  }
  return examples;
}

function unknownLetters(block: RulesBlock, at: number, deck: RuledDeck): Diagnostic[] {
  const hint = "use the deck's own letters in examples";
  if (block.kind === 'word' && !spell(block.word, deck)) {
    const place = deck.locate(['rules', at, 'word']);
    return [errorAt('example', place, `the deck can't spell ${quote(block.word)}`, hint)];
  }
  if (block.kind !== 'grid') return [];
  return block.rows.flatMap((row, down) =>
    squaresOf(row, block, deck)
      .filter(({ name, face }) => name !== '.' && !face && !(block.byPlace && placeNamed(name)))
      .map(({ name }) => {
        const place = deck.locate(['rules', at, 'grid', down]);
        if (!block.byPlace)
          return errorAt('example', place, `the deck has no ${quote(name)}`, hint);
        const form = 'write 1 for the first letter, or -1 for the last';
        return errorAt('example', place, `${quote(name)} is not a place`, form);
      }),
  );
}

function tooFewLetters(blocks: readonly RulesBlock[], deck: RuledDeck): Diagnostic[] {
  const needed = blocks
    .filter((block) => block.kind === 'grid')
    .filter(({ byPlace }) => byPlace)
    .flatMap((grid) => grid.rows.flatMap((row) => squaresOf(row, grid, deck)))
    .reduce(
      (most, { name, face }) => (face ? most : Math.max(most, Math.abs(placeNamed(name) ?? 0))),
      0,
    );
  if (needed === 0) return [];
  const message = `the examples need ${formatCount(needed, 'letter')}, and the deck has ${alphabetOf(deck.allFaces).length}`;
  return [errorAt('example', undefined, message, 'give it more letters')];
}
