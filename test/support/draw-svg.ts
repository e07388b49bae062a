import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Resvg, initWasm } from '@resvg/resvg-wasm';

await initWasm(
  readFileSync(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')),
);

/** Five pixels to the millimetre, so that A4 is a whole number of them in both renderers. */
export const DPI = 127;

export function drawn(svg) {
  const renderer = new Resvg(svg, { dpi: DPI, background: 'white' });
  const image = renderer.render();
  const picture = { width: image.width, height: image.height, data: image.pixels };
  image.free();
  renderer.free();
  return picture;
}
