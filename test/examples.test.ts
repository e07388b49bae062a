// Runs every example in the manual. Nothing lists them: a block's language says how it is run.
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { COMMANDS } from '../src/cli/flags.js';
import { settingsSchema } from '../src/engine/schema.js';
import { folderWith } from './support/cli.js';
import { PAGES, examplesIn, read } from './support/manual.js';
import { ROOT } from './support/print.js';
import { readPdf } from './support/read-pdf.js';

const COMMAND = /^(?:npx )?letterdeck (.+)/;
// Such as `init abc`. One that goes on with `[deck]` or FILE is a pattern, and `dice 2 5` is a picture.
const BARE_COMMAND = new RegExp(`^(?:${COMMANDS.join('|')}) (?!.*[A-Z]{4})[a-z-]`);
const RULES_BLOCK = /^(heading|text|steps|list|word|grid|tally|contents): /;
const { scripts } = JSON.parse(read('package.json'));

const isCommand = (text) => COMMAND.test(text) || text.startsWith('npm ');
const isKey = (text) => Object.hasOwn(settingsSchema.shape, /^(\w+): /.exec(text)?.[1] ?? '');

/** A span is an example if it is a whole command, a key with its value, or a block of the rules. */
function asBlock(example) {
  const { kind, text } = example;
  if (kind !== 'inline') return example;
  if (isCommand(text)) return { ...example, kind: 'sh' };
  if (BARE_COMMAND.test(text)) return { ...example, kind: 'sh', text: `letterdeck ${text}` };
  if (isKey(text)) return { ...example, kind: 'yaml' };
  return RULES_BLOCK.test(text) ? { ...example, kind: 'yaml', text: `- ${text}` } : [];
}

const EXAMPLES = PAGES.flatMap(examplesIn).flatMap(asBlock);
const isOutput = ({ file }) => file?.startsWith('out/');
const SHOWN = EXAMPLES.filter((one) => one.file && one.kind !== 'ts' && !isOutput(one));

/** What a reader has: the files that the manual shows, and those that it only describes. */
const readersFolder = () =>
  folderWith({
    'class.txt': 'Ann\nBen',
    ...Object.fromEntries(SHOWN.map(({ file, text }) => [file, text])),
  });

/** It must succeed with no note, and either answer or write every file that it names. */
function expectToRun(folder, line) {
  const { status, stdout, stderr } = folder.run(line);
  expect([line, status, stderr]).toEqual([line, 0, expect.not.stringMatching(/note:|No picture/)]);
  expect([line, stdout]).not.toEqual([line, '']);
  if (/^(check|decks|pictures)\b|--(dry-run|help|json|version)/.test(line)) return;
  for (const path of stdout.trim().split('\n')) expect(existsSync(folder.path(path))).toBe(true);
}

function runLine(folder, line) {
  // .ci/run and .ci/check-package run these, which need a registry.
  if (/^(npm (ci|install|pack)|git clone)\b/.test(line)) return;
  const script = /^npm (?:run )?(\S+)(?: -- .+)?$/.exec(line)?.[1];
  if (script) expect(Object.keys(scripts)).toContain(script);
  else expect(line).toMatch(COMMAND);
  const words = script ? /dist\/cli\.js (.+)/.exec(scripts[script]) : COMMAND.exec(line);
  if (words) expectToRun(folder, words[1]);
}

function runShell({ text }, folder = readersFolder()) {
  const lines = text.replaceAll(/(^| +)# .*/gm, '').split(/\n| && /);
  for (const line of lines.filter(Boolean)) runLine(folder, line);
}

/** A command after `$ `, and all that it says. */
function runSession({ text }) {
  const [first, ...said] = text.split('\n');
  const { stdout, stderr } = readersFolder().run(COMMAND.exec(first.replace('$ ', ''))[1]);
  expect(stdout + stderr).toBe(said.join('\n'));
}

/** A design, or a deck. One with a file's name is whole. Any other may be a few keys, or blocks of the rules. */
function runDeck({ kind, text, file }) {
  const part = parse(text);
  if (part.front) return expectToRun(readersFolder(), `check harbour.csv --design ${file}`);
  const keys = Array.isArray(part) ? { rules: part } : part;
  const isWhole = file || keys.letters || keys.alphabet;
  const name = file ?? `deck.${kind}`;
  const deck = isWhole ? text : JSON.stringify({ letters: 'A B C D E F G N Y', ...keys });
  const folder = folderWith({ [name]: deck });
  return expectToRun(folder, `kit ${name} --quiet`);
}

/** Every line but a header must become one card. */
function runList({ kind, text, file = kind === 'csv' ? 'list.csv' : 'list.txt' }) {
  const { stdout } = folderWith({ [file]: text }).run(`check ${file} --json`);
  const answer = JSON.parse(stdout);
  const lines = text.trim().split('\n').length;
  const { total, letters } = answer.readings?.[0] ?? answer;
  expect(/^.*,Count,/.test(text) ? letters.length : total).toBe(kind === 'csv' ? lines - 1 : lines);
}

/** The start of a file that the commands before it write. */
function runOutput(example) {
  const { file, text } = example;
  const folder = readersFolder();
  const before = EXAMPLES.slice(0, EXAMPLES.indexOf(example));
  runShell(
    before.findLast(({ kind }) => kind === 'sh'),
    folder,
  );
  expect(String(folder.read(file)).slice(0, text.length)).toBe(text);
}

/** What gives each answer of `--json`, by a field that no deck has. */
const ANSWERS = {
  files: 'tiles kidscrabble',
  total: 'check letters.yaml',
  decks: 'decks',
  pictures: 'pictures apple',
  readings: 'check unclear.csv',
};

/** An answer has just the fields that are shown, though its lists may be longer. */
function runJson(example) {
  const shown = JSON.parse(example.text);
  const field = Object.keys(ANSWERS).find((one) => one in shown);
  if (!field) return runDeck(example);
  const folder = folderWith({
    'letters.yaml': 'letters: { A: { value: 1, count: 9 } }\ntiles: {}',
    'unclear.csv': 'A,9',
  });
  const fields = Object.entries(shown).map(([name, value]) => [
    name,
    Array.isArray(value) ? expect.arrayContaining(value) : value,
  ]);
  const answer = JSON.parse(folder.run(`${ANSWERS[field]} --json`).stdout);
  return expect(answer).toEqual(Object.fromEntries(fields));
}

function node(cwd, ...words) {
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd, encoding: 'utf8' });
  return [status, stdout + stderr];
}

/** Inside the package, so that code there finds its dependencies, and the package by its name. */
function scratchFolder() {
  mkdirSync(join(ROOT, 'out'), { recursive: true });
  const folder = mkdtempSync(join(ROOT, 'out/example-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** It must type-check if it has types, say nothing, and write each PDF that it names. */
async function expectToWork(folder, file, text) {
  writeFileSync(join(folder, file), text);
  if (file.endsWith('.ts')) {
    const config = {
      extends: join(ROOT, 'tsconfig.json'),
      compilerOptions: {
        rootDir: '.',
        outDir: '.',
        declaration: false,
        emitDeclarationOnly: false,
      },
      include: [file, 'src/**/*.d.ts'],
      exclude: ['src/page'],
    };
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
    expect(node(folder, join(ROOT, 'node_modules/typescript/bin/tsc'))).toEqual([0, '']);
  }
  expect(node(folder, file.replace(/ts$/, 'js'))).toEqual([0, '']);
  for (const [pdf] of text.matchAll(/[\w-]+\.pdf/g))
    expect(await readPdf(readFileSync(join(folder, pdf)))).not.toEqual([]);
}

const runProgram = ({ kind, text }) => expectToWork(scratchFolder(), `program.${kind}`, text);

const hostWith = (lines) => `
  import { writeFileSync } from 'node:fs';
  import { load, print } from './src/engine/index.js';
  import { toPdf } from './src/export/pdf.js';
  import { diskWorld } from './src/node/disk-world.js';
  const [bytes, world] = [new TextEncoder().encode('Word\\ncat'), diskWorld()];
  ${lines}
  writeFileSync('host.pdf', pdf);`;

/** Beside a copy of the source: a host's lines that make a `pdf`, or a new piece if it has a file. */
function runSource({ text, file }) {
  const folder = scratchFolder();
  cpSync(join(ROOT, 'src'), join(folder, 'src'), { recursive: true });
  if (!file) return expectToWork(folder, 'host.ts', hostWith(text));
  const [, piece] = /export const (\w+) = definePiece/.exec(text);
  const pieces = read('src/pieces/index.ts').replace('PIECES = [', `$&${piece},`);
  writeFileSync(join(folder, file), text);
  writeFileSync(
    join(folder, 'src/pieces/index.ts'),
    `import { ${piece} } from '../../${file.replace(/ts$/, 'js')}';\n${pieces}`,
  );
  const lines = `const deck = await load({ name: 'words.csv', contents: bytes }, world);
    const pdf = await toPdf(await print([{ deck, pieces: ['${piece}'] }]));`;
  return expectToWork(folder, 'host.ts', hostWith(lines));
}

const RUNNERS = {
  sh: runShell,
  console: runSession,
  yaml: runDeck,
  json: runJson,
  csv: runList,
  text: runList,
  js: runProgram,
  ts: (example) => (example.text.includes("from 'letterdeck'") ? runProgram : runSource)(example),
};

test('the examples are found, and no two files that they show share a name', () => {
  const kinds = new Set(EXAMPLES.map(({ kind }) => kind));
  expect([...kinds]).toEqual(expect.arrayContaining(['sh', 'yaml', 'json', 'csv', 'ts']));
  expect(SHOWN.map(({ file }) => file)).toEqual([...new Set(SHOWN.map(({ file }) => file))]);
});

test.each(PAGES)('no block or command of %s is passed over', (page) => {
  const found = EXAMPLES.filter((example) => example.page === page).map(({ text }) => text);
  const blocks = examplesIn(page).filter(({ kind }) => kind !== 'inline');
  expect(blocks.length * 2).toBe(read(page).match(/^[ >]*(```|~~~)/gm)?.length ?? 0);
  const commands = read(page).match(/(?<=`|npx )letterdeck [^`\n]+/g) ?? [];
  expect(commands.filter((one) => !found.some((text) => text.includes(one)))).toEqual([]);
});

describe.each([...new Set(EXAMPLES.map(({ page }) => page))])('%s', (page) => {
  const own = EXAMPLES.filter((example) => example.page === page);
  test.each(own.map((one) => [one.kind, one.file ?? one.text.split('\n')[0], one]))(
    '%s: %s',
    async (kind, _, example) => {
      expect(Object.keys(RUNNERS)).toContain(kind);
      await (isOutput(example) ? runOutput : RUNNERS[kind])(example);
    },
  );
});
