// Suits, and the symbols of players and groups. No font has them all, so they are paths on a 100-unit square.
import { group, type Drawing, type Paint, type Point } from './drawing.js';
import { path } from './shapes.js';

const OUTLINES = {
  spades:
    'M50 0C62 20 96 36 96 60C96 74 86 82 75 82C66 82 59 78 55 71C56 84 60 93 68 100H32' +
    'C40 93 44 84 45 71C41 78 34 82 25 82C14 82 4 74 4 60C4 36 38 20 50 0Z',
  hearts:
    'M50 98C38 78 1 58 1 30C1 14 12 3 26 3C38 3 46 11 50 21C54 11 62 3 74 3C88 3 99 14 99 30' +
    'C99 58 62 78 50 98Z',
  clubs:
    'M50 0C63 0 73 10 73 22C73 29 70 34 66 39C70 37 73 36 78 36C90 36 100 46 100 59' +
    'C100 72 90 82 78 82C68 82 59 76 55 68C55 83 60 93 68 100H32C40 93 45 83 45 68' +
    'C41 76 32 82 22 82C10 82 0 72 0 59C0 46 10 36 22 36C27 36 30 37 34 39C30 34 27 29 27 22' +
    'C27 10 37 0 50 0Z',
  diamonds: 'M50 0Q68 28 91 50Q68 72 50 100Q32 72 9 50Q32 28 50 0Z',
  triangle: 'M50 5L100 93H0Z',
  square: 'M9 9H91V91H9Z',
  cross: 'M34 2H66V34H98V66H66V98H34V66H2V34H34Z',
  star: 'M50 2L65 33L100 38L75 62L81 97L50 81L19 97L25 62L0 38L35 33Z',
  tree: 'M50 0L77 34H65L87 59H73L96 85H58V100H42V85H4L27 59H13L35 34H23Z',
  moon:
    'M56 1C26 0 4 22 4 50C4 78 26 100 54 100C73 100 89 90 97 74C91 77 84 78 77 78' +
    'C54 78 37 61 37 39C37 23 44 9 56 1Z',
  house: 'M50 2L100 48H86V98H60V66H40V98H14V48H0Z',
  fish: 'M100 50C90 32 76 21 58 21C43 21 32 29 24 41L0 22L7 50L0 78L24 59C32 71 43 79 58 79C76 79 90 68 100 50Z',
  boat: 'M46 0L90 62H54V70H100L82 98H18L0 70H46V62H12L46 18Z',
  drop: 'M50 0C62 22 86 42 86 64C86 85 70 100 50 100C30 100 14 85 14 64C14 42 38 22 50 0Z',
} as const;

export type SymbolName = keyof typeof OUTLINES;

export function isSymbol(name: string): name is SymbolName {
  return Object.hasOwn(OUTLINES, name);
}

export function symbol(name: SymbolName, centre: Point, size: number, paint: Paint): Drawing {
  const scale = size / 100;
  return group(
    { x: centre.x - size / 2, y: centre.y - size / 2, scale },
    path(OUTLINES[name], { ...paint, weight: (paint.weight ?? 0) / scale, round: true }),
  );
}
