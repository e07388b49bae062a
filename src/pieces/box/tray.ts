// A tray with a hinged lid, for tiles that are tipped in loose.
import { max } from 'd3-array';
import { sumOf } from '../../base/arrays.js';
import { setting } from '../../base/diagnostics.js';
import { formatCount, formatLength } from '../../base/format.js';
import type { Size } from '../../base/lengths.js';
import { drawIn, type Box } from '../../boxes/index.js';
import type { Face } from '../../deck/face.js';
import { titleOr } from '../../deck/title.js';
import type { Cutouts } from '../../drawing/artwork.js';
import { WHITE, group, stamp, type Rect } from '../../drawing/drawing.js';
import { TOLERANCE, inset, isWithin, rectOf, timesIn, turnedSize } from '../../drawing/geometry.js';
import { rectangle } from '../../drawing/shapes.js';
import { CUT_WEIGHT, cutPaint, glueArea } from '../../theme/craft-lines.js';
import { deckHue } from '../../theme/theme.js';
import { totalOf } from '../faces/lots.js';
import type { DrawContext } from '../piece.js';
import { tileDesign } from '../tiles/design.js';
import { LEAST_TILE, TILE_SIZE, tileLots } from '../tiles/keys.js';
import { trayFigure } from './folding.js';
import { BOX_WORDS, type BoxedDeck } from './keys.js';
import { backPanel, foldLines, setMarkOn, sidePanel } from './panels.js';
import { trayNet, traySize, type Load } from './tray-net.js';
import { lidPanel, runsOfTiles } from './tray-panels.js';

/** Paper glued to a cereal box. Thin card is less. */
const TILE_THICKNESS = 0.7;
/** Loose tiles lie across each other, so they are given this many times their own volume. */
const LOOSE = 3;

export function describeTiles(deck: BoxedDeck): string {
  const { depth } = deck.box;
  const thickness =
    depth === undefined
      ? `each up to ${formatLength(TILE_THICKNESS)} thick`
      : `which stack to ${formatLength(depth)}`;
  return `${formatCount(totalOf(tileLots(deck)), 'loose tile')} (${thickness})`;
}

/** `squaresOf` says how wide a tile is. A stack that was measured has any spares in it already. */
function loadOf(deck: BoxedDeck, squaresOf: (face: Face) => number, sheet: Size): Load {
  const { size } = deck.tiles;
  const lots = tileLots(deck).map(({ face, copies }) => ({ squares: squaresOf(face), copies }));
  const columns = Math.max(1, timesIn(sheet.width, size));
  const rows = Math.max(1, timesIn(sheet.height, size));
  const rowsTaken = sumOf(
    lots,
    ({ squares, copies }) => copies / Math.max(1, timesIn(columns, squares)),
  );
  const own = sumOf(lots, ({ squares, copies }) => squares * copies);
  // Blank tiles fill the last sheet.
  const withSpares = Math.max(own, Math.ceil(rowsTaken / rows - TOLERANCE) * rows * columns);
  const { depth } = deck.box;
  const stack =
    depth === undefined
      ? withSpares * TILE_THICKNESS
      : (depth * own) / sumOf(lots, ({ copies }) => copies);
  const widest = max(lots, ({ squares }) => squares) ?? 1;
  return { volume: LOOSE * stack * size ** 2, tile: { width: widest * size, height: size } };
}

export function tray(deck: BoxedDeck, { theme, room }: DrawContext): Cutouts {
  const { tiles } = deck;
  const design = tileDesign(deck, theme, { values: tiles.values, isWide: tiles.wide });
  const squaresOf = (face: Face) => Math.round(design.sizeOf(face).width / tiles.size);
  const rooms = [room.printable, ...(deck.print.turn ? [turnedSize(room.printable)] : [])];
  const fits = (size: Size) => rooms.some((one) => isWithin(rectOf(size), rectOf(one)));
  const netWith = (changes: Partial<BoxedDeck>, sheet = room.printable) =>
    trayNet(traySize(loadOf({ ...deck, ...changes }, squaresOf, sheet), fits), tiles.size);
  const own = netWith({});
  // A smaller margin adds spare blanks, so it is to be offered only if the tray for those would fit.
  const widest = fits(own.size) ? own : netWith({}, room.widestPrintable);
  const net = fits(widest.size) ? own : widest;
  const { size, panels } = net;

  const words = theme.words.with(BOX_WORDS);
  const hue = deckHue(deck, theme);
  const name = titleOr('tiles', deck, words);
  const count = totalOf(tileLots(deck));
  const counted = { count, unit: words.say('boxTiles', { count }) };
  const wall = (panel: Rect, turn: number, text = name, picture?: Box) =>
    drawIn(panel, picture ? { ...picture, turn } : sidePanel(panel, turn, text, hue, theme), theme);
  const [first, last] = runsOfTiles(deck, theme);
  const drawing = stamp(
    inset(rectOf(size), -CUT_WEIGHT),
    net.outline({ fill: hue.pale ?? WHITE }),
    Object.values(panels).map((panel) => rectangle(panel, { fill: hue.badge })),
    group({ clip: net.handle }, net.outline({ fill: hue.badge })),
    drawIn(panels.lid, lidPanel(panels.lid, name, deck, theme), theme),
    drawIn(panels.base, backPanel(panels.base, { name, counted }, deck, theme), theme),
    wall(panels.front, 0, words.say('boxTileCount', { count })),
    wall(panels.back, 180),
    wall(panels.left, -90, name, first),
    wall(panels.right, 90, name, last),
    net.tabs.map((tab) => glueArea(tab, theme, words.say('glue'))),
    foldLines(net.folds, theme),
    net.outline(cutPaint(theme)),
  );
  const fewer = { ...setting('tiles.each'), changes: { tiles: { ...tiles, each: 1 } } };
  const cures = [
    { ...TILE_SIZE, changes: { tiles: { ...tiles, size: LEAST_TILE } } },
    ...(deck.box.depth === undefined
      ? [fewer]
      : [{ ...setting('box.depth'), changes: { box: { ...deck.box, depth: 0 } } }]),
  ];
  return {
    kind: 'cutouts',
    size,
    sizedBy: cures.map(({ changes, ...cure }) => ({ ...cure, least: netWith(changes).size })),
    fronts: [drawing],
    isShaped: true,
    covers: net.covers,
    setMark: setMarkOn(panels.lid),
    instructions: words.say('boxTrayHelp'),
    figure: trayFigure(hue, theme),
  };
}
