import { BaseSequencer } from 'vitest/node';

/**
 * A sequencer that starts with the files whose paths match, so that none is left to run alone at the end.
 * After `npm ci`, vitest knows no times, and takes a short file for a quick one.
 */
export function slowFirst(pattern) {
  const rank = ({ moduleId }) => (pattern.test(moduleId) ? 0 : 1);
  return class extends BaseSequencer {
    async sort(files) {
      // oxlint-disable-next-line unicorn/no-array-sort -- it is no array
      return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
    }
  };
}
