const PATCH = 5;
const REACH = 2;

/**
 * Compares pictures from two renderers, which smooth edges differently and so never agree on every
 * pixel. `strays` counts the pixels that differ where either picture has no edge within two pixels:
 * a lost line or tint, or anything moved. `worstPatch` is the most that any 5 × 5 pixels differ in
 * their mean, from 0 to 1, which shows a wrong shape among other shapes.
 */
export function compared(first, second) {
  const { width, height, data: a } = first;
  const { data: b } = second;
  if (width !== second.width || height !== second.height) throw new Error('the sizes differ');
  const across = Math.ceil(width / PATCH);
  const sums = new Int32Array(across * Math.ceil(height / PATCH) * 3);
  const isFlatRound = (data, at) => {
    for (let down = -REACH; down <= REACH; down++)
      for (let along = -REACH; along <= REACH; along++)
        if (data[at + (down * width + along) * 4] !== data[at]) return false;
    return true;
  };
  let strays = 0;
  for (let at = 0; at < a.length; at++) {
    const difference = a[at] - b[at];
    if (difference === 0 || at % 4 === 3) continue;
    const x = (at >> 2) % width;
    const y = Math.floor((at >> 2) / width);
    sums[(Math.floor(y / PATCH) * across + Math.floor(x / PATCH)) * 3 + (at % 4)] += difference;
    if (Math.abs(difference) > 2 && (isFlatRound(a, at) || isFlatRound(b, at))) strays++;
  }
  const worst = sums.reduce((most, sum) => Math.max(most, Math.abs(sum)), 0);
  return { strays, worstPatch: worst / PATCH ** 2 / 255 };
}
