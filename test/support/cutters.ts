// Reads a cutting machine's files back, with none of the code that wrote them.
import { PNG } from 'pngjs';
import { boundsOf } from './read-pdf.js';

/** The header's variables, and each entity with its values by their codes. */
export function readDxf(bytes) {
  const lines = String(bytes).split('\r\n');
  const records = [];
  for (let at = 0; at + 1 < lines.length; at += 2) {
    const [code, value] = [Number(lines[at]), lines[at + 1]];
    if (code === 0 || code === 9) records.push({ type: value });
    else records.at(-1)[code] = Number.isNaN(Number(value)) ? value : Number(value);
  }
  const start = records.findIndex((one) => one.type === 'SECTION' && one[2] === 'ENTITIES');
  const header = Object.fromEntries(records.slice(0, start).map(({ type, ...own }) => [type, own]));
  const entities = records.slice(start + 1, -2);
  const paths = [];
  for (const one of entities) {
    if (one.type === 'POLYLINE') paths.push({ isClosed: one[70] === 1, points: [] });
    // From the top of the paper, as the PDF is read.
    if (one.type === 'VERTEX')
      paths.at(-1).points.push({ x: one[10], y: header.$LIMMAX[20] - one[20], bulge: one[42] });
  }
  return {
    header,
    types: new Set(entities.map(({ type }) => type)),
    last: records.at(-1).type,
    paths: paths.map(({ isClosed, points }) => ({
      ...boundsOf(points),
      isClosed,
      surface: surfaceOf(points),
    })),
  };
}

/** The area inside a polyline. An arc that bends the wrong way makes it smaller. */
function surfaceOf(points) {
  let sum = 0;
  for (const [at, { x, y, bulge }] of points.entries()) {
    const next = points[(at + 1) % points.length];
    sum += (next.x * y - x * next.y) / 2;
    if (!bulge) continue;
    const angle = 4 * Math.atan(bulge);
    const radius = Math.hypot(next.x - x, next.y - y) / 2 / Math.sin(angle / 2);
    sum += (radius ** 2 * (angle - Math.sin(angle))) / 2;
  }
  return Math.abs(sum);
}

/** With `outlines`, its connected opaque areas, in millimetres once it is `width` wide. */
export function readCutPng(bytes, width) {
  const picture = PNG.sync.read(bytes);
  const { width: columns, height: rows, data } = picture;
  const pixel = width / columns;
  const alphas = new Uint8Array(columns * rows).map((_, at) => data[at * 4 + 3]);
  const isBlurred = alphas.some((alpha) => alpha !== 0 && alpha !== 255);
  const outlines = [];
  for (let seed = alphas.indexOf(255); seed >= 0; seed = alphas.indexOf(255, seed)) {
    let [left, right, top, bottom, count] = [columns, 0, rows, 0, 0];
    const waiting = [];
    const take = (at) => {
      if (alphas[at] !== 255) return;
      alphas[at] = 0;
      waiting.push(at);
    };
    for (take(seed); waiting.length > 0; count++) {
      const at = waiting.pop();
      const x = at % columns;
      const y = (at - x) / columns;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y + 1);
      if (x > 0) take(at - 1);
      if (x < columns - 1) take(at + 1);
      take(at - columns);
      take(at + columns);
    }
    const corners = [
      { x: left * pixel, y: top * pixel },
      { x: right * pixel, y: bottom * pixel },
    ];
    outlines.push({ ...boundsOf(corners), surface: count * pixel ** 2 });
  }
  const dpi = bytes.readUInt32BE(bytes.indexOf('pHYs') + 4) * 0.0254;
  return { picture, pixel, dpi, height: rows * pixel, isBlurred, outlines };
}
