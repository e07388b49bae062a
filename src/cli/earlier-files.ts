// What is on the disk already: the files that a run must not replace, and those that it outdates.
import { fstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import { fileFault, type Finding } from '../base/findings.js';
import { counted, series } from '../base/wording.js';
import { filesIn } from '../node/folders.js';

/** A file is known by its place on the disk, so that no link or other spelling hides it. */
export function protectInputs(inputs: readonly string[], outputs: readonly string[]): void {
  const known = new Map(inputs.map((input) => [identityOf(input), input]));
  known.delete(undefined);
  for (const output of outputs) {
    const input = known.get(identityOf(output));
    if (input !== undefined) {
      const name = output === '-' ? 'standard output' : output;
      throw fileFault(
        name,
        `would replace ${input}, which this run reads`,
        'write it somewhere else',
      );
    }
  }
}

function identityOf(path: string): string | undefined {
  try {
    const stats = path === '-' ? fstatSync(1, { bigint: true }) : statSync(path, { bigint: true });
    // Some network drives give every file the number 0.
    return stats.isFile() ? `${stats.dev} ${stats.ino || realpathSync(path)}` : undefined;
  } catch {
    return undefined;
  }
}

/** `pages` are a piece's new files, such as `cards-1.png`. Any after them are from an earlier run. */
export function stalePages(pages: readonly string[]): Finding[] {
  const [first = ''] = pages;
  const [, piece, extension] = /^(\w+)-1\.(\w+)$/.exec(basename(first)) ?? [];
  const numberOf = (name: string) =>
    Number(RegExp(`^${piece}-(\\d+)\\.${extension}$`).exec(name)?.[1]);
  const stale = filesIn(dirname(first))
    .filter((name) => numberOf(name) > pages.length)
    .toSorted((a, b) => numberOf(a) - numberOf(b));
  return leftOver(stale, dirname(first), pages.length > 1 ? 'pages' : 'page');
}

/** `files` are the new ones. Any others that are named like them would be sent to the shop too. */
export function staleSingles(files: readonly string[]): Finding[] {
  const [first = ''] = files;
  const names = new Set(files.map((file) => basename(file)));
  const stale = filesIn(dirname(first)).filter(
    (name) => /^\d\d+-/.test(name) && extname(name) === extname(first) && !names.has(name),
  );
  return leftOver(stale, dirname(first), 'files');
}

function leftOver(stale: readonly string[], folder: string, newOnes: string): Finding[] {
  if (stale.length === 0) return [];
  const message = `${series(stale)} ${stale.length > 1 ? 'are' : 'is'} left from an earlier run`;
  return [
    {
      place: { source: folder },
      message,
      hint: `don't print ${stale.length > 1 ? 'them' : 'it'} with the new ${newOnes}`,
    },
  ];
}

/** Must be asked before the reprint is written. */
export function longerPdf(path: string, pages: number): Finding[] {
  const earlier = pagesIn(path);
  if (earlier <= pages) return [];
  const message = `this reprint of ${counted(pages, 'page')} replaces a file of ${counted(earlier, 'page')}`;
  return [
    { place: { source: path }, message, hint: 'to keep both, give a reprint its own name with -o' },
  ];
}

/** Of a PDF like ours, or else 0. */
function pagesIn(path: string): number {
  try {
    const text = statSync(path).isFile() ? readFileSync(path, 'latin1') : '';
    return Number(/\/Type \/Pages\s+\/Count (\d+)/.exec(text)?.[1] ?? 0);
  } catch {
    return 0;
  }
}
