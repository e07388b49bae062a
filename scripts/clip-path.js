// Cuts a path to a rectangle, by Sutherland and Hodgman's method.
import svgpath from 'svgpath';

/** So much may stand outside, where the hairline round a flag hides it. */
const SLACK = 0.05;
const STEPS_IN_CURVE = 12;

/** A point on a Bézier curve of any degree. */
function pointAt(points, share) {
  if (points.length === 1) return points[0];
  const between = points.slice(1).map((to, at) => towards(points[at], to, share));
  return pointAt(between, share);
}

function towards(from, to, share) {
  return from.map((value, axis) => value + (to[axis] - value) * share);
}

/** Each part of a path, as its data and as the corners of a polygon. */
function partsOf(path) {
  const parts = [];
  path.iterate(([command, ...numbers], _at, x, y) => {
    if (command === 'M') parts.push({ data: '', corners: [] });
    const part = parts.at(-1);
    part.data += command + numbers.join(' ');
    const all = { H: [numbers[0], y], V: [x, numbers[0]] }[command] ?? numbers;
    const points = all.flatMap((value, at) => (at % 2 === 0 ? [[value, all[at + 1]]] : []));
    if (points.length < 2) part.corners.push(...points);
    else
      for (let step = 1; step <= STEPS_IN_CURVE; step++)
        part.corners.push(pointAt([[x, y], ...points], step / STEPS_IN_CURVE));
  });
  return parts;
}

/** What is left of a polygon where `depthOf` is not negative. */
function cut(corners, depthOf) {
  return corners.flatMap((to, at) => {
    const from = corners.at(at - 1);
    const [before, after] = [depthOf(from), depthOf(to)];
    const crossing = before * after < 0 ? [towards(from, to, before / (before - after))] : [];
    return after < 0 ? crossing : [...crossing, to];
  });
}

/** `path` is one of svgpath's. Parts that are inside keep their curves. */
export function clipped(path, { left, top, right, bottom }) {
  const edges = [([x]) => x - left, ([x]) => right - x, ([, y]) => y - top, ([, y]) => bottom - y];
  const parts = partsOf(path.abs().unarc().unshort()).map(({ data, corners }) => {
    if (corners.every((corner) => edges.every((depthOf) => depthOf(corner) > -SLACK))) return data;
    const kept = edges.reduce(cut, corners);
    return kept.length > 2 ? `M${kept.join('L')}Z` : '';
  });
  return svgpath(parts.join('')).round(2).toString();
}
