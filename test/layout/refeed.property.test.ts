import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDeck, renderPdf } from 'letterdeck';
import { folderWith } from '../support/cli.js';
import { pagesOf, refusal } from '../support/print.js';
import { piecesOn, readPdf } from '../support/read-pdf.js';

const answered = (count) => ({
  letters: Array.from({ length: count }, (_, at) => ({ letter: `q${at}`, back: `a${at}` })),
  cards: { look: 'plain' },
});

/**
 * A printer with one side. A stack is listed from the top down, and each sheet has a side that is
 * `up` and one that is `down`. The printer takes from the top, and lays each sheet on the last.
 */
function feed(stack, pages, { printsOn, delivers, isLastPageFirst }) {
  const other = { up: 'down', down: 'up' };
  const inOrder = isLastPageFirst ? pages.toReversed() : pages;
  const printed = inOrder.map((page, at) => ({
    [delivers]: [...stack[at][printsOn], page],
    [other[delivers]]: stack[at][other[printsOn]],
  }));
  return printed.toReversed();
}
const fresh = (length) => Array.from({ length }, () => ({ up: [], down: [] }));
const turnedOver = (stack) => stack.map(({ up, down }) => ({ up: down, down: up })).toReversed();

/** The printer test: one sheet goes back turned over, and page 2 is or isn't on its blank side. */
function refeedOf(printer) {
  const [sheet] = feed(turnedOver(feed(fresh(1), [1], printer)), [2], printer);
  return sheet.up.length === 1 ? 'turned' : 'unturned';
}

/** Does just what the instruction says. */
function follow(instruction, pages, printer) {
  const [fronts, backs] = [...instruction.matchAll(/pages? (\d+)(?: to (\d+))?/g)].map(
    ([, from, to = from]) => pages.slice(from - 1, Number(to)),
  );
  const stack = feed(fresh(fronts.length), fronts, printer);
  return {
    sheets: feed(/Turn .* over/.test(instruction) ? turnedOver(stack) : stack, backs, printer),
    isSameEndFirst: instruction.includes('came out first going in first'),
  };
}

const side = fc.constantFrom('up', 'down');
const printers = fc.record({ printsOn: side, delivers: side, isLastPageFirst: fc.boolean() });
const onStock = fc.record({
  stock: fc.constant({ paper: 'a4', size: '60x80mm', columns: 3, rows: 3, corner: '8mm,20mm' }),
  start: fc.integer({ min: 1, max: 9 }),
});
const onPaper = fc.record({ paper: fc.constantFrom('a4', 'letter'), landscape: fc.boolean() });

test('whoever follows the instruction finds every back behind its front, and the same way up', async () => {
  const met = new Set();
  await fc.assert(
    fc.asyncProperty(
      printers,
      fc.constantFrom('long', 'short'),
      fc.oneof({ arbitrary: onStock, weight: 2 }, { arbitrary: onPaper, weight: 1 }),
      fc.integer({ min: 1, max: 25 }),
      fc.constantFrom(1, 1, 2),
      async (printer, flip, paper, count, sets) => {
        const refeed = refeedOf(printer);
        met.add(`${refeed} ${flip}`);
        const settings = {
          cards: { size: '60x80mm' },
          print: { ...paper, backs: 'manual', flip, refeed, sets },
        };
        const notices = [];
        const deck = await parseDeck(answered(count), { settings });
        const pages = await readPdf(
          await renderPdf(deck, { pieces: ['cards'], onNotice: (one) => notices.push(one) }),
        );
        const instruction = notices.find((one) => one.includes('put it back'));
        const { sheets, isSameEndFirst } = follow(instruction, pages, printer);

        const textsOn = ({ texts }, sign) =>
          texts.filter(({ text }) => new RegExp(`^${sign}\\d+$`).test(text));
        const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
        let found = 0;
        for (const { up, down } of sheets) {
          expect([up.length, down.length]).toEqual([1, 1]);
          const [front, back] =
            textsOn(up[0], 'q').length > 0 ? [up[0], down[0]] : [down[0], up[0]];
          // Paper goes in by its short edge, so with the same end first it has turned about its length.
          const isMirroredAcross = isSameEndFirst === front.height > front.width;
          const through = ({ x, y }) =>
            isMirroredAcross ? { x: front.width - x, y } : { x, y: front.height - y };
          expect(textsOn(back, 'a')).toHaveLength(textsOn(front, 'q').length);
          for (const question of textsOn(front, 'q')) {
            const answer = textsOn(back, 'a').find(
              ({ text }) => text.slice(1) === question.text.slice(1),
            );
            const [seen, own] = [through(middle(answer)), middle(question)];
            // Neighbours are 60 mm apart, and a tail moves a word's middle a little.
            expect(Math.hypot(seen.x - own.x, seen.y - own.y)).toBeLessThan(8);
            // Seen through the paper, the back reads the opposite way along the same line.
            const { x, y } = answer.direction;
            const reads = isMirroredAcross ? { x: -x, y } : { x, y: -y };
            expect(reads.x * question.direction.x + reads.y * question.direction.y).toBeLessThan(0);
            found++;
          }
        }
        expect(found).toBe(count * sets);
      },
    ),
    { numRuns: 40 },
  );
  expect(met.size).toBe(4);
});

test('a back is exactly where it would be on a two-sided printer', async () => {
  const placesOf = async (print) =>
    (await pagesOf(answered(20), 'cards', { print: { backShift: '1mm,-2mm', ...print } })).map(
      (page) => piecesOn(page, 0).map(({ x, y, turn }) => [x, y, turn]),
    );
  const [front1, back1, front2, back2] = await placesOf({ backs: 'duplex' });
  expect(await placesOf({ backs: 'manual' })).toEqual([front1, front2, back1, back2]);
  expect(await placesOf({ backs: 'manual', refeed: 'unturned' })).toEqual([
    front1,
    front2,
    back2,
    back1,
  ]);
});

test('the command gives each file its own pages, and asks the printer for one side', () => {
  const folder = folderWith({});
  const line = 'kit --letters a..z --pieces cards,tiles --backs manual';
  const apart = folder.run(line).stderr;
  expect(apart).toContain('print pages 1 to 2. Turn the whole stack over');
  expect(apart).toContain('print page 1. Turn the sheet over');
  expect(apart.match(/calibrate --backs manual/g)).toHaveLength(1);
  expect(apart).not.toContain('flip on the');
  const whole = folder.run(`${line} --refeed unturned -o all.pdf`).stderr;
  expect(whole).toMatch(
    /Print pages 1 to 3\. Keep the whole stack the same side up.*pages 4 to 6\./,
  );
  expect(whole).not.toContain('calibrate');
  expect(folder.read('all.pdf').toString('latin1')).toContain('/Duplex /Simplex');
});

test('labels are never fed twice', async () => {
  const print = { stock: 'avery-l7160', backs: 'manual' };
  const error = await refusal(pagesOf(answered(3), 'cards', { print }));
  expect(error.message).toContain('print.backs: "none"');
});

test("a printer that is known to have one side prints a list's own backs by hand, and adds no others", async () => {
  const print = { refeed: 'unturned' };
  const sidesOf = async (deck) =>
    (await pagesOf(deck, 'cards', { print })).map(({ text }) => text[0]);
  expect(await sidesOf(answered(20))).toEqual(['q', 'q', 'a', 'a']);
  expect(await sidesOf({ letters: 'q r' })).toHaveLength(1);
});
