// The benchmark, as docs/benchmark.md describes it. Usage: npm run bench -- [--record] [names…]
//
// A suite has `works`, and a `start` that readies some of them. That gives `measure(work)` for one
// sample, `yardstick()` for the time that it is held against, `versions`, and perhaps `stop()`.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir, type } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { command } from './command.js';
import { linesOf } from './figures.js';
import { onePage } from './page.js';
import { readRecord, writeRecord } from './record.js';
import { measureWorks } from './rounds.js';
import { site } from './site.js';

const SUITES = [command, onePage, site];
const MACHINE = `${type()} with ${cpus().length} cores of ${cpus()[0].model}`;

const { values: flags, positionals: names } = parseArgs({
  options: { record: { type: 'boolean' } },
  allowPositionals: true,
});
const matches = (work, name) => work.name.toLowerCase().includes(name.toLowerCase());
const isChosen = (work) => names.length === 0 || names.some((name) => matches(work, name));

async function runSuite(suite, works, recorded) {
  const folder = mkdtempSync(join(tmpdir(), 'letterdeck-bench-'));
  let bench;
  try {
    bench = await suite.start(works, folder);
    const on = [MACHINE, ...bench.versions];
    console.log(`\n${suite.name}, on ${on.join(', ')}`);
    if (!recorded && !flags.record) console.log('It has no record, so it is only reported.');
    return { on, results: await measureWorks(bench, works, recorded) };
  } finally {
    await bench?.stop?.();
    rmSync(folder, { recursive: true });
  }
}

const allWorks = SUITES.flatMap(({ works }) => works);
const unknown = names.find((name) => !allWorks.some((work) => matches(work, name)));
if (unknown) {
  console.error(`No work has "${unknown}" in its name. They are:`);
  for (const { name } of allWorks) console.error(`  ${name}`);
  process.exit(2);
}

const record = readRecord();
const worse = [];
for (const suite of SUITES.filter(({ works }) => works.some(isChosen))) {
  const recorded = record[suite.name]?.works;
  const chosen = suite.works.filter(isChosen);
  const { on, results } = await runSuite(suite, chosen, flags.record ? undefined : recorded);
  console.log(results.flatMap((result) => linesOf(result, suite)).join('\n'));
  worse.push(...results.filter(({ verdict }) => verdict === 'worse').map(({ work }) => work.name));
  if (!flags.record) continue;
  const latest = ({ name }) =>
    results.find(({ work }) => work.name === name)?.figures ?? recorded?.[name];
  const works = Object.fromEntries(suite.works.map((work) => [work.name, latest(work)]));
  record[suite.name] = { on, works };
  await writeRecord(record);
}

const ending = worse.length > 0 ? `Worse: ${worse.join('; ')}.` : 'Nothing is worse.';
console.log(`\n${flags.record ? 'Recorded.' : ending} It took ${Math.round(process.uptime())} s.`);
if (worse.length > 0) process.exitCode = 1;
