// Puts figures into words, for the terminal and the manual.
const number = (value, digits) =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });

const UNITS = {
  ms: (value) => `${number(value, 0)} ms`,
  ratio: (value) => `${number(value, 2)}×`,
  typst: (value) => `${number(value, 2)}×`,
  memory: (value) => `${number(value / 1e6, 0)} MB`,
  bytes: (value) => `${number(value / 1e3, 0)} kB`,
};

export const formatFigure = (key, value) => UNITS[key](value);

export const labelOf = (key, { against }) =>
  ({ ms: 'time', ratio: `against ${against}`, typst: 'against Typst' })[key] ?? key;

export const outcomeOf = (value, target) => (value <= target ? 'met' : 'missed');

const percent = (share) =>
  share.toLocaleString('en', { style: 'percent', signDisplay: 'exceptZero' });

/** A line for the work, and one more for each figure that is in doubt or has a target. */
export function linesOf({ work, figures, judged, verdict }, suite) {
  const said = (key) => `${labelOf(key, suite)} ${formatFigure(key, figures[key].value)}`;
  const all = Object.keys(figures).map((key) =>
    key in judged ? `${said(key)} (${percent(judged[key].growth)})` : said(key),
  );
  const doubts = Object.entries(judged)
    .filter(([, one]) => one.verdict !== 'ok')
    .map(
      ([key, { growth, allowed }]) =>
        `${said(key)} is ${percent(growth)}, where noise allows ${percent(allowed)}`,
    );
  const targets = Object.entries(work.targets ?? {})
    .filter(([key]) => key in figures)
    .map(([key, most]) => {
      const outcome = suite.noOutcome ?? outcomeOf(figures[key].value, most);
      return `${said(key)} has a target of ${formatFigure(key, most)}: ${outcome}`;
    });
  return [
    `${(verdict === 'worse' ? 'WORSE' : verdict).padEnd(7)}${work.name}: ${all.join(', ')}`,
    ...[...doubts, ...targets].map((line) => `         ${line}`),
  ];
}
