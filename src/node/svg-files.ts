// What a user's SVG needs to be drawn.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import sharp from 'sharp';
import { fileError } from '../base/diagnostics.js';
import { PACKAGE_ROOT } from './package-root.js';
import { rawPixels } from './pixels.js';

const COMMENT_OR_ROOT = /<!--.*?-->|(<(?:\w+:)?svg)\b[^>]*>/gs;
const FIXED_SIDE = /\s(width|height)\s*=\s*["'][^"'%]+["']/g;
/** Further up and to the left than any drawing starts. */
const FAR = 100_000;

const FILTER_SECONDS = 6;

/** A filter may take hours at a large size, and sharp can't be interrupted. A process can. */
export async function drawSvg(name: string, source: Buffer, width: number, channels: 3 | 4) {
  const svg = await withViewBox(source);
  if (!svg.includes('filter')) return rawPixels(svg, width, channels);
  const program = [join(PACKAGE_ROOT, 'dist/draw-svg.js'), String(width), String(channels)];
  const limits = { timeout: FILTER_SECONDS * 1000, maxBuffer: Infinity };
  const drawing = promisify(execFile)(process.execPath, program, { ...limits, encoding: 'buffer' });
  // A process that has ended reports its own failure.
  drawing.child.stdin?.on('error', () => undefined).end(svg);
  const { stdout: data } = await drawing.catch((error: unknown) => {
    if (!drawing.child.killed) throw error;
    const message = `its filters take more than ${FILTER_SECONDS} seconds to draw at this size`;
    throw fileError('over-limit', name, message, 'save it as a PNG, or print it smaller');
  });
  return { data, info: { width, height: data.length / width / channels } };
}

/** With neither a size nor a view box it would be cropped, not scaled. So it gets the box of its ink. */
async function withViewBox(svg: Buffer): Promise<Buffer> {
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
