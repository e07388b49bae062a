// A PDF holds a transparent picture as two: its colours, and a mask.

/** Shrinking leaves a pixel that is fainter than this with no true colour. */
const FAINT = 8;

/**
 * A reader may scale the two apart, and so mix the black of clear pixels into every edge.
 * So each of those takes the colour of the nearest pixel that shows.
 */
export function splitAlpha(rgba: Uint8Array, width: number) {
  const alpha = new Uint8Array(rgba.length / 4).map((_, at) => rgba[at * 4 + 3] ?? 0);
  const colours = new Uint8Array(alpha.length * 3);
  const isColoured = new Uint8Array(alpha.length);
  const queue = new Uint32Array(alpha.length);
  let count = 0;
  const colour = (at: number, from: Uint8Array, start: number) => {
    if (isColoured[at] !== 0) return;
    for (let channel = 0; channel < 3; channel++)
      colours[at * 3 + channel] = from[start + channel] ?? 0;
    isColoured[at] = 1;
    queue[count++] = at;
  };
  alpha.forEach((level, at) => level >= FAINT && colour(at, rgba, at * 4));
  for (let next = 0; next < count; next++) {
    const at = queue[next] ?? 0;
    if (at % width > 0) colour(at - 1, colours, at * 3);
    if (at % width < width - 1) colour(at + 1, colours, at * 3);
    if (at >= width) colour(at - width, colours, at * 3);
    if (at + width < alpha.length) colour(at + width, colours, at * 3);
  }
  return { colours, alpha };
}
