import { expect, test } from 'vitest';
import { FLOORS, judge, judgeFigures, summarise } from './judge.js';

const STEADY = [99, 100, 101, 98, 102];
const NOISY = [70, 100, 130, 80, 120];
const times = (factor, samples) => samples.map((sample) => sample * factor);

test.each([
  ['a gain', times(0.5, STEADY), STEADY, 'ok'],
  ['growth under the floor', times(1.19, STEADY), STEADY, 'ok'],
  ['one stray round', [99, 100, 101, 98, 900], STEADY, 'ok'],
  ['steady growth over the floor', times(1.4, STEADY), STEADY, 'worse'],
  ['that growth, with a stray round', times(1.4, [99, 100, 101, 98, 900]), STEADY, 'worse'],
  ['that growth in a noisy run', times(1.4, NOISY), STEADY, 'unsure'],
  ['that growth on a noisy record', times(1.4, STEADY), NOISY, 'unsure'],
  ['that growth in many noisy rounds', times(1.4, [...NOISY, ...NOISY, ...NOISY]), STEADY, 'worse'],
  ['growth far beyond the noise', times(2, NOISY), NOISY, 'worse'],
])('the benchmark judges %s', (_, found, recorded, verdict) => {
  expect(judge(summarise(found), summarise(recorded), 0.2).verdict).toBe(verdict);
});

const timed = (work, yardstick) => ({
  ms: summarise(times(work, STEADY)),
  ratio: summarise(times(work / yardstick, STEADY)),
});

test.each([
  ['a slower machine', 1.4, 1.4, 'ok'],
  ['a quicker machine', 0.7, 0.7, 'ok'],
  ['a quicker yardstick alone', 1, 0.7, 'unsure'],
  ['a work that gains less than its yardstick', 0.85, 0.65, 'unsure'],
  ['a slower work', 1.3, 1, 'worse'],
  ['a slower work on a quicker machine', 1.3, 0.7, 'worse'],
  ['a slower work on a slower machine', 1.8, 1.4, 'worse'],
])('the benchmark judges the time of %s', (_, work, yardstick, verdict) => {
  expect(judgeFigures(timed(work, yardstick), timed(1, 1), FLOORS).ratio.verdict).toBe(verdict);
});
