// The rules sheet: blocks become bands, and bands flow onto pages.
import { deckError, msg, setting } from '../../base/diagnostics.js';
import { formatCount } from '../../base/format.js';
import { group } from '../../drawing/drawing.js';
import { rect } from '../../drawing/geometry.js';
import { directionOver } from '../../boxes/mirror.js';
import { label } from '../../type/text.js';
import { deckHue } from '../../theme/theme.js';
import { isAllNumbers, runsFromRight } from '../faces/text.js';
import { definePiece, requirePageSize } from '../piece.js';
import { requireTilesToDeal } from './deal.js';
import { exampleBands } from './examples.js';
import { flow } from '../../boxes/flow.js';
import { forKit } from './for-kit.js';
import { RULES_KEYS } from './keys.js';
import { RULES_USE, RULES_WHEN, checkExamples } from './uses.js';
import { isReadFromRight, rulesTexts } from './passages.js';
import { bandsOf } from './prose.js';

/** Smaller type is used only where it saves a page. */
const TYPE_SIZES = [3.9, 3.7, 3.5];
const WIDEST = 172;
const FOOTER = 6;

export const rules = definePiece({
  name: 'rules',
  label: 'Rules',
  about: 'The rules sheet',
  examples: ['rules kidscrabble', 'rules alphabet-runner --paper letter'],
  keys: RULES_KEYS,
  sample: '[{ heading: How to play }, { steps: [Take seven tiles., Make a word.] }]',
  uses: RULES_USE,
  when: RULES_WHEN,
  isAboutKit: true,
  withAlphabet: checkExamples,
  smallTypeHint: { other: 'fewer letters across an example, or shorter text' },
  texts: rulesTexts,
  count: () => 1,
  describe: (count) =>
    count > 1 ? `${formatCount(count, 'copy', 'copies')} of the rules` : 'the rules',
  draw(deck, context) {
    const { theme, room } = context;
    if (!deck.rules) {
      const hint = msg`write a heading, a paragraph or some steps for ${setting('rules')}`;
      const example = { command: 'init kidscrabble', does: 'writes an example' };
      throw deckError('missing', deck.locate(['rules']), 'is missing', hint, example);
    }
    requirePageSize({ width: 90, height: 110 }, room);
    const width = Math.min(WIDEST, room.page.width);
    const x = (room.page.width - width) / 2;
    const { words } = theme;
    const blocks = forKit(deck.rules, deck, context.kit, words);
    const directions = {
      isTextFromRight: isReadFromRight(blocks) ?? words.isFromRight,
      areRunsFromRight: runsFromRight(deck, words),
    };
    const examples = exampleBands(blocks, width, deck, context, directions);
    requireTilesToDeal(deck.rules, deck, context.kit);
    const contents = blocks.some(({ kind }) => kind === 'contents') ? context.contents() : [];
    const parts = { name: deck.name, examples, contents, isForNumbers: isAllNumbers(deck) };
    const accent = deckHue(deck, theme);
    const pages = TYPE_SIZES.map((size) =>
      flow(
        bandsOf(blocks, parts, { width, size, accent, theme, ...directions }),
        room.page.height - FOOTER,
      ),
    ).reduce((best, next) => (next.length < best.length ? next : best));

    const style = { type: theme.regular, size: 2.8, colour: theme.soft, align: 'right' } as const;
    const footer = rect(x + 8, room.page.height - 4, width - 8, 4);
    const direction = directionOver(room.page.width, directions.isTextFromRight);
    const footerOf = (page: number) =>
      label(`${deck.name} · ${words.number(page)}/${words.number(pages.length)}`, footer, style);
    return {
      kind: 'pages',
      isTwoSided: true,
      pages: pages.map((bands, at) => ({
        drawing: group(
          {},
          group({ x }, bands),
          pages.length > 1 && direction.draw(footerOf(at + 1)),
        ),
        setMarks: [direction.spot({ x: x + 2.2, y: room.page.height - 2.2, radius: 2.2 })],
      })),
    };
  },
});
