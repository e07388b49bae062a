// Turns the Fluent emoji into the list of plain shapes that src/drawing/picture-library.ts reads.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Parser } from 'saxen';
import svgpath from 'svgpath';

export const PICTURES_FOLDER = dirname(
  createRequire(import.meta.url).resolve('@iconify-json/fluent-emoji-flat/package.json'),
);
const read = (file) => JSON.parse(readFileSync(join(PICTURES_FOLDER, file), 'utf8'));

/** The set's names have lost their accents. */
const RENAMED = { piata: 'pinata' };

function treeOf(body) {
  const open = [{ attributes: {}, children: [] }];
  const parser = new Parser();
  parser.on('openTag', (tag, attributes) => {
    const element = { tag, attributes: attributes(), children: [] };
    open.at(-1).children.push(element);
    open.push(element);
  });
  parser.on('closeTag', () => open.pop());
  parser.parse(`<g>${body}</g>`);
  return open[0];
}

const descendants = (element) => [element, ...element.children.flatMap(descendants)];
const byId = (root, link) =>
  descendants(root).find(({ attributes }) => `#${attributes.id}` === link);

function outlineOf({ tag, attributes }) {
  if (tag === 'path') return attributes.d;
  const [x, y, width, height, cx, cy] = ['x', 'y', 'width', 'height', 'cx', 'cy'].map((name) =>
    Number(attributes[name] ?? 0),
  );
  const rx = Number(attributes.rx ?? attributes.r ?? 0);
  const ry = Number(attributes.ry ?? rx);
  const arc = (dx, dy) => `a${rx} ${ry} 0 0 1 ${dx} ${dy}`;
  if (tag !== 'rect') return `M${cx - rx} ${cy}${arc(2 * rx, 0)}${arc(-2 * rx, 0)}z`;
  const across = width - 2 * rx;
  const down = height - 2 * ry;
  return `M${x + rx} ${y}h${across}${arc(rx, ry)}v${down}${arc(-rx, ry)}h${-across}${arc(-rx, -ry)}v${-down}${arc(rx, -ry)}z`;
}

/** A gradient gives its first colour. */
function colourOf(written, root) {
  if (!written || written === 'none') return undefined;
  if (written.startsWith('url('))
    return colourOf(byId(root, written.slice(4, -1)).children[0].attributes['stop-color']);
  return written.length === 4 ? written.replace(/\w/g, '$&$&') : written;
}

/** Every clip in the set is the picture's own square, so clips are passed over. */
function shapesOf(element, inherited, root) {
  const { tag, attributes, children } = element;
  if (tag === 'defs') return [];
  const transform = `${inherited.transform ?? ''} ${attributes.transform ?? ''}`.trim();
  const style = { ...inherited, ...attributes, transform };
  if (!['path', 'rect', 'circle', 'ellipse'].includes(tag))
    return (tag === 'use' ? [byId(root, attributes.href)] : children).flatMap((child) =>
      shapesOf(child, style, root),
    );
  const stroke = colourOf(style.stroke, root);
  const outline = outlineOf(element);
  return {
    data: transform ? svgpath(outline).transform(transform).round(3).toString() : outline,
    fill: colourOf(style.fill ?? '#000', root),
    isEvenOdd: style['fill-rule'] === 'evenodd' || undefined,
    opacity: style.opacity && Number(style.opacity),
    stroke,
    weight: stroke && Number(style['stroke-width'] ?? 1),
    round: style['stroke-linecap'] === 'round' || undefined,
  };
}

/** Each picture's name, the emoji that it shows, and its SVG elements on a square of 32. */
export function sourcePictures() {
  const { icons, aliases } = read('icons.json');
  return Object.entries(read('chars.json')).map(([codes, name]) => {
    const { parent = name, hFlip } = aliases[name] ?? {};
    const { body } = icons[parent];
    return {
      name: RENAMED[name] ?? name,
      emoji: String.fromCodePoint(...codes.split('-').map((code) => Number.parseInt(code, 16))),
      body: hFlip ? `<g transform="matrix(-1 0 0 1 32 0)">${body}</g>` : body,
    };
  });
}

/**
 * The first line lists each picture as its name, its emoji, and the lines that hold its paints and
 * its outlines. Skin tones share their outlines, which halves the file.
 */
export function pictureLibrary() {
  const lines = new Map();
  const lineOf = (data) => {
    const line = JSON.stringify(data);
    if (!lines.has(line)) lines.set(line, lines.size + 1);
    return lines.get(line);
  };
  const index = sourcePictures().map(({ name, emoji, body }) => {
    const root = treeOf(body);
    const shapes = shapesOf(root, {}, root);
    const paints = shapes.map((shape) => ({ ...shape, data: undefined }));
    return [name, emoji, lineOf(paints), lineOf(shapes.map(({ data }) => data))];
  });
  return [JSON.stringify(index), ...lines.keys()].join('\n');
}

/** The pictures' names by their kind, to browse. Other skin tones are left out. */
export function pictureShelves() {
  const shelves = Object.entries(read('metadata.json').categories).map(([shelf, names]) => [
    shelf,
    names
      .filter((name) => !/-(light|medium|dark)$/.test(name))
      .map((name) => RENAMED[name] ?? name),
  ]);
  return Object.fromEntries(shelves);
}
