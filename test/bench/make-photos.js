// Writes a 12-megapixel photo for each name. It is a process of its own, as a child of the
// benchmark would count the benchmark's memory as its own peak.
import { writeFileSync } from 'node:fs';
import { photo } from '../support/photos.js';

for (const [seed, path] of process.argv.slice(2).entries()) writeFileSync(path, await photo(seed));
