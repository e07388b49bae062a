// Keeps the recorded figures, and writes the manual's tables from them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { ROOT } from './processes.js';
import { tablesOf } from './tables.js';

const RECORD = join(ROOT, 'fixtures/bench/recorded.json');
const MANUAL = join(ROOT, 'docs/benchmark.md');

/** For each suite, by its name: what it was measured `on`, and the figures of its `works`. */
export const readRecord = () => JSON.parse(readFileSync(RECORD, 'utf8'));

async function writeFormatted(filepath, text) {
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}

const rounded = (_, value) => (typeof value === 'number' ? Number(value.toPrecision(5)) : value);

export async function writeRecord(record) {
  await writeFormatted(RECORD, JSON.stringify(record, rounded));
  const tables = tablesOf(readRecord());
  const manual = readFileSync(MANUAL, 'utf8').replace(/(^\|.*\n)+/gm, () => tables.shift());
  await writeFormatted(MANUAL, manual);
}
