// Reads the games back from their PDFs, and plays them.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardsIn, gamesIn, linesOf, linksIn, upTo } from '../support/games.js';
import { pagesOf } from '../support/print.js';

const shuffles = fc.integer({ min: 1, max: 999_999 });
const spread = (counts) => Math.max(...counts) - Math.min(...counts);

const bingos = fc
  .record({
    grid: fc.constantFrom(3, 4, 5),
    free: fc.boolean(),
    spare: fc.integer({ min: 0, max: 14 }),
    repeated: fc.constantFrom(0, 0, 5),
    players: fc.integer({ min: 1, max: 32 }),
    isNamed: fc.boolean(),
    moreGames: fc.integer({ min: -3, max: 3 }),
    match: fc.constantFrom(undefined, 'back'),
    perSheet: fc.constantFrom(1, 2, 4),
    shuffle: shuffles,
  })
  .filter(({ grid, free }) => !(free && grid === 4));

test('every game of bingo has the one winner and the winning call that its sheet names', async () => {
  const property = fc.asyncProperty(bingos, async (job) => {
    const { grid, free, spare, repeated, players, isNamed, moreGames, match, perSheet, shuffle } =
      job;
    const answers = grid * grid - Number(free) + spare;
    // The last few questions have the same answers as the first.
    const letters = upTo(answers + repeated).map((at) => ({
      letter: `q${at}`,
      back: `a${at % answers}`,
    }));
    const answerTo = (text) => `a${Number(text.slice(1)) % answers}`;
    const games = Math.max(1, players + moreGames);
    const names = upTo(players).map((at) => `Child${at + 1}`);
    const deck = {
      letters,
      match,
      shuffle,
      players: isNamed ? names : players,
      bingo: { grid, free, games },
      print: { perSheet },
    };
    const pages = await pagesOf(deck, 'bingo').catch((error) =>
      /can each win alone/.test(error.message) ? undefined : Promise.reject(error),
    );
    fc.pre(pages !== undefined);

    const boards = boardsIn(pages, grid);
    expect(boards.map(({ number, name }) => [number, name])).toEqual(
      names.map((name, at) => [at + 1, isNamed ? name : undefined]),
    );
    expect(new Set(boards.map(({ squares }) => squares.join())).size).toBe(players);
    const held = boards.map(({ squares }) => squares.filter(Boolean));
    for (const squares of held) {
      expect(new Set(squares.map(answerTo)).size).toBe(grid * grid - Number(free));
      expect(squares.filter((text) => !text.startsWith(match ? 'a' : 'q'))).toEqual([]);
    }
    const boardsWith = (answer) =>
      held.filter((squares) => squares.map(answerTo).includes(answer)).length;
    expect(spread(upTo(answers).map((at) => boardsWith(`a${at}`)))).toBeLessThanOrEqual(1);

    const played = gamesIn(pages);
    expect(played.map(({ number }) => number)).toEqual(upTo(games).map((at) => at + 1));
    for (const { winner, name, winningCall, calls } of played) {
      expect(calls.map(({ number }) => number)).toEqual(upTo(winningCall).map((at) => at + 1));
      expect(name).toBe(boards[winner - 1].name);
      // The caller may read out the questions or their answers.
      const ways = [
        (call, square) => (match ? call.asked.map(answerTo) : call.asked).includes(square),
        (call, square) => call.answers.includes(answerTo(square)),
      ];
      for (const marks of ways) {
        const winnersAfter = (count) =>
          boards
            .filter(({ squares }) =>
              linesOf(squares, grid).some((line) =>
                line.every(
                  (square) => !square || calls.slice(0, count).some((call) => marks(call, square)),
                ),
              ),
            )
            .map(({ number }) => number);
        expect([winnersAfter(winningCall - 1), winnersAfter(winningCall)]).toEqual([[], [winner]]);
      }
    }
    const firstRound = played.slice(0, players).map(({ winner }) => winner);
    expect(new Set(firstRound).size).toBe(Math.min(players, games));
  });
  await fc.assert(property, { numRuns: 40 });
});

const rings = fc.record({
  count: fc.integer({ min: 3, max: 40 }),
  shuffle: shuffles,
  paper: fc.constantFrom('a4', 'letter'),
  gap: fc.constantFrom('0mm', '4mm'),
});

test.each(['dominoes', 'loop'])(
  'every ring of %s closes, uses each piece once, and is as its key says',
  async (piece) => {
    const property = fc.asyncProperty(rings, async ({ count, shuffle, paper, gap }) => {
      const letters = upTo(count).map((at) => ({ letter: `q${at}`, back: `a${at}` }));
      const { printed, key } = linksIn(
        await pagesOf({ letters, shuffle, print: { paper, gap } }, piece),
      );
      const after = ({ next }) => printed.filter(({ has }) => has.slice(1) === next.slice(1));
      expect(printed.map((link) => after(link).length)).toEqual(letters.map(() => 1));
      expect(printed.filter(({ isStart }) => isStart)).toHaveLength(piece === 'loop' ? 1 : 0);

      const ring = [
        printed.find(({ isStart, has }) => (piece === 'loop' ? isStart : has === key[0].has)),
      ];
      while (ring.length <= count) ring.push(after(ring.at(-1))[0]);
      expect([ring.pop() === ring[0], new Set(ring).size]).toEqual([true, count]);
      expect(key).toEqual(ring.map(({ has, next }) => ({ has, next })));
      expect(printed.filter((link, at) => after(link)[0] === printed[at + 1])).toEqual([]);
    });
    await fc.assert(property, { numRuns: 20 });
  },
);

const dice = fc.record({
  count: fc.integer({ min: 2, max: 20 }),
  size: fc.integer({ min: 20, max: 58 }),
  paper: fc.constantFrom('a4', 'letter'),
  turn: fc.boolean(),
});

const minus = (vector) => vector.map((part) => -part || 0);
/** For each way off a square: where it leads on paper, the cube's axis there, and the axes of the next square. */
const WAYS = [
  [1, 0, (s) => s.right, (s) => ({ out: s.right, right: minus(s.out), down: s.down })],
  [-1, 0, (s) => minus(s.right), (s) => ({ out: minus(s.right), right: s.out, down: s.down })],
  [0, 1, (s) => s.down, (s) => ({ out: s.down, right: s.right, down: minus(s.out) })],
  [0, -1, (s) => minus(s.down), (s) => ({ out: minus(s.down), right: s.right, down: s.out })],
];
const NEAR = 0.05;

/** Folds the net round the first word's square, by the lines that are printed. */
function folded({ lines, texts }, size) {
  const frameAbout = ({ x, y }) => {
    // The squares lie on a grid, which any fold gives.
    const fold = lines.find(({ isDashed }) => isDashed);
    const middle = (at, origin) => origin + (Math.floor((at - origin) / size) + 0.5) * size;
    return { x: middle(x, fold.x), y: middle(y, fold.y) };
  };
  const squares = texts.map((text) => ({ text: text.text, ...frameAbout(text) }));
  const edgeOf = ({ x, y }, across, down) => {
    const ends = [-0.5, 0.5].map((along) => ({
      x: x + size * (across / 2 + down * along),
      y: y + size * (down / 2 + across * along),
    }));
    const holds = (line) =>
      Math.min(line.width, line.height) < NEAR &&
      ends.every(
        (end) =>
          Math.abs(end.x - line.x - line.width / 2) < line.width / 2 + NEAR &&
          Math.abs(end.y - line.y - line.height / 2) < line.height / 2 + NEAR,
      );
    return lines.filter(holds).map(({ isDashed }) => (isDashed ? 'fold' : 'cut'));
  };
  const sides = [{ ...squares[0], out: [0, 0, 1], right: [1, 0, 0], down: [0, 1, 0] }];
  const edges = new Map();
  for (const side of sides)
    for (const [across, down, axis, turned] of WAYS) {
      const kinds = edgeOf(side, across, down).join();
      const isNext = ({ x, y }) =>
        Math.hypot(x - side.x - across * size, y - side.y - down * size) < NEAR;
      const next = squares.find(isNext);
      if (next && kinds === 'fold' && !sides.some(isNext)) sides.push({ ...next, ...turned(side) });
      const edge = side.out.map((part, at) => part + axis(side)[at]).join();
      const kind = kinds === 'fold' && !next ? 'tab' : kinds;
      edges.set(
        edge,
        [...(edges.get(edge) ?? []), kind].toSorted((a, b) => a.localeCompare(b)),
      );
    }
  return { sides, edges: [...edges.values()].map((kinds) => kinds.join(' ')) };
}

test('every die folds to a cube, with a word on each side and one tab for each open edge', async () => {
  const property = fc.asyncProperty(dice, async ({ count, size, paper, turn }) => {
    const letters = upTo(count).map((at) => `q${at}`);
    const pages = await pagesOf(
      { letters, dice: { size: `${size}mm` }, print: { paper, turn } },
      'dice',
    );
    const nets = pages.flatMap(({ forms }) =>
      forms.filter(({ texts }) => /^q\d/.test(texts[0]?.text)),
    );
    expect(nets).toHaveLength(Math.ceil(count / 6));
    const shown = nets.flatMap((net) => {
      const { sides, edges } = folded(net, size);
      expect(new Set(sides.map(({ out }) => out.join())).size).toBe(6);
      expect(edges.toSorted((a, b) => a.localeCompare(b))).toEqual([
        ...upTo(7).map(() => 'cut tab'),
        ...upTo(5).map(() => 'fold fold'),
      ]);
      expect(new Set(sides.map(({ text }) => text)).size).toBe(Math.min(6, count));
      return sides.map(({ text }) => text);
    });
    expect(new Set(shown)).toEqual(new Set(letters));
  });
  await fc.assert(property, { numRuns: 25 });
});
