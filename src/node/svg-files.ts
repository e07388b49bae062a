// What a user's SVG needs before it is drawn.
import sharp from 'sharp';

const OUTSIDE_LINK = /<(\w+:)?(image|use|include|feImage)\b[^<>]*href\s*=\s*["'](?!\s*(#|data:))/;
const COMMENT_OR_ROOT = /<!--.*?-->|(<(?:\w+:)?svg)\b[^>]*>/gs;
const FIXED_SIDE = /\s(width|height)\s*=\s*["'][^"'%]+["']/g;
/** Further up and to the left than any drawing starts. */
const FAR = 100_000;

export function refersOutside(svg: Buffer): boolean {
  return OUTSIDE_LINK.test(String(svg));
}

/** With neither a size nor a view box it would be cropped, not scaled. So it gets the box of its ink. */
export async function withViewBox(svg: Buffer): Promise<Buffer> {
  const text = svg.toString('latin1');
  const root = [...text.slice(0, 65_536).matchAll(COMMENT_OR_ROOT)].find(([, name]) => name);
  if (!root || /\sviewBox\s*=/.test(root[0]) || root[0].match(FIXED_SIDE)?.length === 2) return svg;
  const inserting = (part: string, after: number) =>
    Buffer.from(
      text.slice(0, root.index + after) + part + text.slice(root.index + after),
      'latin1',
    );
  const inkOf = (bytes: Buffer) => sharp(bytes, { limitInputPixels: false }).metadata();

  // The renderer tells only the size of the ink. A dot at a known place gives away where it ends.
  const dot = `<rect xmlns="http://www.w3.org/2000/svg" x="${-FAR}" y="${-FAR}" width="1" height="1" style="fill:red;stroke:none"/>`;
  const { width, height } = await inkOf(svg);
  const withDot = await inkOf(inserting(dot, root[0].length));
  const corner = `${withDot.width - FAR - width} ${withDot.height - FAR - height}`;
  return inserting(` viewBox="${corner} ${width} ${height}"`, root[1]?.length ?? 0);
}
