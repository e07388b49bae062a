// Says whether a figure has got worse by more than the machine's noise.
import { median } from 'd3-array';

/** The figures that can fail a run, each with the share of growth that never does. */
export const FLOORS = { ratio: 0.2, memory: 0.25, bytes: 0.02 };
const STANDARD_ERRORS = 3;
/** A median's standard error is this many median deviations, over the root of the count. */
const ERROR_PER_DEVIATION = 1.86;

/** The median, and its standard error as a share of it. One stray sample moves neither. */
export function summarise(samples) {
  const value = median(samples);
  const deviation = median(samples, (sample) => Math.abs(sample / value - 1));
  return { value, error: (ERROR_PER_DEVIATION * deviation) / Math.sqrt(samples.length) };
}

/** A figure is `unsure` if it has grown by more than its floor, but noise could explain that. */
export function judge(found, recorded, floor, drift = 1) {
  const growth = found.value / recorded.value - 1;
  const noise = Math.max(floor, STANDARD_ERRORS * Math.hypot(found.error, recorded.error));
  const allowed = (1 + noise) * drift - 1;
  const verdict = growth <= floor ? 'ok' : growth <= allowed ? 'unsure' : 'worse';
  return { verdict, growth, allowed };
}

const yardstickOf = ({ ms, ratio }) => ms.value / ratio.value;

/** Judges each figure of a work that has a floor and a record. */
export function judgeFigures(figures, recorded, floors) {
  // A work may not share its yardstick's quick spell, and then its ratio grows though it is no slower.
  const drifts = { ratio: Math.max(1, yardstickOf(recorded) / yardstickOf(figures)) };
  return Object.fromEntries(
    Object.keys(floors)
      .filter((key) => figures[key] && recorded[key])
      .map((key) => [key, judge(figures[key], recorded[key], floors[key], drifts[key])]),
  );
}
