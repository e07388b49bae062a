export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** A figure over its target fails the run. */
export function report(what, found, most) {
  const figure = Number(found.toFixed(found < 100 ? 2 : 0));
  console.log(`${found <= most ? 'met   ' : 'MISSED'} ${what}: ${figure} (at most ${most})`);
  if (!(found <= most)) process.exitCode = 1;
}
