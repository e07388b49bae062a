// Reads games back from their pages. Unless others are named, their words are q0, q1 and so on, and the matches a0, a1.
export const upTo = (length) => Array.from({ length }, (_, at) => at);

const WORD = /\b[qa]\d+\b/g;
const wordsIn = (texts) => texts.flatMap(({ text }) => text.match(WORD) ?? []);
const isWord = ({ text }) => /^[qa]\d+$/.test(text);

/** Each run starts at a text that passes the test. */
function runsOf(texts, starts) {
  const runs = [];
  for (const text of texts)
    if (starts(text)) runs.push([text]);
    else runs.at(-1)?.push(text);
  return runs;
}

/** Its squares are row by row, by where their words lie. A free one has none. */
export function boardsIn(pages, grid, isSquare = isWord) {
  const texts = pages.filter(({ text }) => /^Board \d+$/m.test(text)).flatMap((page) => page.texts);
  return runsOf(texts, ({ text }) => text === 'Bingo').map((run) => {
    const words = run.filter(isSquare);
    const placeBy = (measure) => {
      const [least, most] = [Math.min, Math.max].map((pick) => pick(...words.map(measure)));
      return (word) => Math.round(((measure(word) - least) / (most - least)) * (grid - 1));
    };
    const column = placeBy(({ x, width }) => x + width / 2);
    const row = placeBy(({ origin }) => origin.y);
    return {
      number: Number(run.find(({ text }) => /^Board \d+$/.test(text)).text.slice(6)),
      name: run.find(({ text }) => text.startsWith('Child'))?.text,
      squares: upTo(grid * grid).map(
        (at) => words.find((word) => row(word) * grid + column(word) === at)?.text,
      ),
    };
  });
}

export function linesOf(squares, grid) {
  const line = (first, step) => upTo(grid).map((at) => squares[first + at * step]);
  return [
    ...upTo(grid).flatMap((at) => [line(at * grid, 1), line(at, grid)]),
    line(0, grid + 1),
    line(grid - 1, grid - 1),
  ];
}

const isNumber = ({ text }) => /^\d+$/.test(text);

export function gamesIn(pages) {
  const texts = pages
    .filter(({ text }) => text.includes('for the caller'))
    .flatMap((page) => page.texts);
  return runsOf(texts, ({ text }) => /^Game \d+$/.test(text)).map(([title, note, ...rest]) => {
    const [, name, winner, call] = /^Winner: (?:(\w+) \()?Board (\d+)\)?, on call no\. (\d+)/.exec(
      note.text,
    );
    const calls = runsOf(rest, isNumber).map((run) => ({
      number: Number(run[0].text),
      said: run[1].text,
      asked: wordsIn(run).filter((word) => word.startsWith('q')),
      answers: wordsIn(run).filter((word) => word.startsWith('a')),
    }));
    return {
      number: Number(title.text.slice(5)),
      name,
      winner: Number(winner),
      winningCall: Number(call),
      calls,
    };
  });
}

/** The dominoes or loop cards as they are printed, and as their key lists them. */
export function linksIn(pages) {
  const isKey = ({ text }) =>
    /^(Dominoes|Loop cards)(, sheet \d+ of \d+)?$/m.test(text) && !text.includes('100%');
  const linkOf = (texts) => ({ has: wordsIn(texts)[0], next: wordsIn(texts)[1] });
  const printed = pages
    .filter((page) => !isKey(page))
    .flatMap(({ forms }) => forms.filter(({ texts }) => texts.some(isWord)))
    .map(({ texts }) => ({
      ...linkOf(texts),
      isStart: texts.some(({ text }) => text === 'Start'),
    }));
  return {
    printed,
    key: runsOf(
      pages.filter(isKey).flatMap(({ texts }) => texts),
      isNumber,
    ).map(linkOf),
  };
}
