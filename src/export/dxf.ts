// Cuts as DXF, in release 12's dialect, which every program that reads DXF can open.
import type { Size } from '../base/lengths.js';
import { TOLERANCE, distance } from '../drawing/geometry.js';
import type { Cut } from '../layout/sheet.js';

/** A code, which says what the value is, and the value. */
type Tag = readonly [code: number, value: string];

const CLOSED = '1';
const MILLIMETRES = '4';
const METRIC = '1';
const SECTION_END: Tag = [0, 'ENDSEC'];
const ON_LAYER: Tag = [8, '0'];
/** The bulge of a quarter circle, drawn anticlockwise. */
const QUARTER = Math.tan(Math.PI / 8);

const OPENING: Tag[] = [
  ...sectionStart('HEADER'),
  ...variable('ACADVER', [1, 'AC1009']),
  ...variable('INSUNITS', [70, MILLIMETRES]),
  ...variable('MEASUREMENT', [70, METRIC]),
  ...variable('LIMMIN', ...point(0, 0)),
];

/** One closed polyline for each cut, in millimetres, with y upwards from the foot of the paper. */
export function toDxf(cuts: readonly Cut[], paper: Size): string {
  return textOf([
    ...OPENING,
    ...variable('LIMMAX', ...point(paper.width, paper.height)),
    SECTION_END,
    ...sectionStart('ENTITIES'),
    ...cuts.flatMap((cut) => polyline({ ...cut, y: paper.height - cut.y - cut.height })),
    SECTION_END,
    [0, 'EOF'],
  ]);
}

/** Any other program that saves one gives it a header of its own. */
export function isOurDxf(text: string): boolean {
  return text.startsWith(textOf(OPENING));
}

function textOf(tags: readonly Tag[]): string {
  return tags.map(([code, value]) => `${String(code).padStart(3)}\r\n${value}\r\n`).join('');
}

function polyline(cut: Cut): Tag[] {
  const vertices = cornersOf(cut).flatMap(({ x, y, bulge }): Tag[] => [
    [0, 'VERTEX'],
    ON_LAYER,
    ...point(x, y),
    ...(bulge ? [[42, bulge.toFixed(10)] as const] : []),
  ]);
  const start: Tag[] = [[0, 'POLYLINE'], ON_LAYER, [66, '1'], ...point(0, 0), [70, CLOSED]];
  return [...start, ...vertices, [0, 'SEQEND'], ON_LAYER];
}

/** Anticlockwise. A point's bulge bends the line to the next one. */
function cornersOf({ x: left, y: foot, width, height, radius }: Cut) {
  const [right, top] = [left + width, foot + height];
  const round = Math.min(radius, width / 2, height / 2);
  const points = [
    { x: left + round, y: foot, bulge: 0 },
    { x: right - round, y: foot, bulge: QUARTER },
    { x: right, y: foot + round, bulge: 0 },
    { x: right, y: top - round, bulge: QUARTER },
    { x: right - round, y: top, bulge: 0 },
    { x: left + round, y: top, bulge: QUARTER },
    { x: left, y: top - round, bulge: 0 },
    { x: left, y: foot + round, bulge: QUARTER },
  ];
  // A square corner has no arc, and a circle no sides.
  return points.filter((one, at) => distance(one, points[(at + 1) % 8] ?? one) > TOLERANCE);
}

function sectionStart(name: string): Tag[] {
  return [
    [0, 'SECTION'],
    [2, name],
  ];
}

function variable(name: string, ...tags: Tag[]): Tag[] {
  return [[9, `$${name}`], ...tags];
}

function point(x: number, y: number): Tag[] {
  return [
    [10, x.toFixed(4)],
    [20, y.toFixed(4)],
  ];
}
