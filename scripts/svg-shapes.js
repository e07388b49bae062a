// Turns the elements of an SVG into plain shapes. It knows only what the built-in pictures use.
import COLOURS from 'color-name';
import { Parser } from 'saxen';
import svgpath from 'svgpath';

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
  if (Object.hasOwn(COLOURS, written)) return `#${Buffer.from(COLOURS[written]).toString('hex')}`;
  return written.length === 4 ? written.replace(/\w/g, '$&$&') : written;
}

/** Every clip in the emoji is the picture's own square, so clips are passed over. */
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

export function shapesIn(body) {
  const root = treeOf(body);
  return shapesOf(root, {}, root);
}
