import fc from 'fast-check';

export const some = (min, max) => fc.integer({ min, max });

/** A deck of so many different faces. */
export const numbered = (count) => ({
  letters: Array.from({ length: count }, (_, at) => `n${at}`),
});
