// The rules sheet: blocks become boxes, which flow onto pages.
import { deckError, msg, setting } from '../../base/diagnostics.js';
import { formatCount } from '../../base/format.js';
import { column, flow, render, row, setMark } from '../../boxes/index.js';
import { titleOr } from '../../deck/title.js';
import { deckHue } from '../../theme/theme.js';
import { isAllNumbers, runsFromRight } from '../faces/text.js';
import { definePiece, requirePageSize } from '../piece.js';
import { requireTilesToDeal } from './deal.js';
import { exampleBoxes } from './examples.js';
import { forKit } from './for-kit.js';
import { RULES_KEYS } from './keys.js';
import { RULES_USE, RULES_WHEN, checkExamples } from './uses.js';
import { isReadFromRight, rulesTexts } from './passages.js';
import { boxesOf } from './prose.js';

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
    const { words } = theme;
    const blocks = forKit(deck.rules, deck, context.kit, words);
    const directions = {
      isTextFromRight: isReadFromRight(blocks) ?? words.isFromRight,
      areRunsFromRight: runsFromRight(deck, words),
    };
    const examples = exampleBoxes(blocks, width, deck, context, directions.areRunsFromRight);
    requireTilesToDeal(deck.rules, deck, context.kit);
    const contents = blocks.some(({ kind }) => kind === 'contents') ? context.contents() : [];
    const name = titleOr('rules', deck, words);
    const parts = { name, examples, contents, isForNumbers: isAllNumbers(deck) };
    const accent = deckHue(deck, theme);
    const body = { width, height: room.page.height - FOOTER };
    const bodies = TYPE_SIZES.map((size) =>
      flow(boxesOf(blocks, parts, { width, size, accent, theme, ...directions }), body, theme),
    ).reduce((best, next) => (next.length < best.length ? next : best));

    const pages = bodies.map((boxes, at) => {
      const place = `${words.number(at + 1)}/${words.number(bodies.length)}`;
      const text = bodies.length > 1 ? `${name} · ${place}` : '';
      const footer = row({ height: FOOTER, gap: 3.6 }, setMark(2.2, { at: 'bottom' }), {
        text,
        style: 'aside',
        size: 2.8,
        align: 'end',
        height: 4,
        at: 'bottom',
      });
      const isFromRight = directions.isTextFromRight;
      return render(column({ width, isFromRight }, boxes, footer), room.page, theme);
    });
    return { kind: 'pages', isTwoSided: true, pages };
  },
});
