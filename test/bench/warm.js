// Loads and renders the 56 cards again and again in one process, and prints the median time.
import { writeFileSync } from 'node:fs';
import { loadDeck, renderPdf } from '../../dist/index.js';

const WARM_UP = 5;
const TIMED = 11;

const times = [];
let pdf;
for (let run = 0; run < WARM_UP + TIMED; run++) {
  const start = performance.now();
  pdf = await renderPdf(await loadDeck('alphabet-runner'), { pieces: ['cards'] });
  times.push(performance.now() - start);
}
writeFileSync('out/cards.pdf', pdf);
console.log(`${times.slice(WARM_UP).toSorted((a, b) => a - b)[(TIMED - 1) / 2]} ms`);
