// What is on the disk already: the files that a run must not replace, and those that it outdates.
import { fstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { fileError } from '../base/diagnostics.js';
import { PIECE_NAMES } from '../engine/index.js';
import { stemOfDxf } from '../export/cutter-files.js';
import { isOurDxf } from '../export/dxf.js';
import { games } from '../node/decks.js';
import { filesIn } from '../node/folders.js';
import type { Output } from './outputs.js';

/** A few pages of an earlier run may have been deleted, but `cards-2026.png` is none of them. */
const LONGEST_GAP = 10;

/** A file is known by its place on the disk, so that no link or other spelling hides it. */
export function protectInputs(inputs: readonly string[], outputs: readonly string[]): void {
  const known = new Map(inputs.map((input) => [identityOf(input), input]));
  known.delete(undefined);
  for (const output of outputs) {
    const input = known.get(identityOf(output));
    if (input !== undefined) {
      const name = output === '-' ? 'standard output' : output;
      const hint = 'write it somewhere else';
      throw fileError('bad-file', name, `would replace ${input}, which this run reads`, hint);
    }
  }
}

function identityOf(path: string): string | undefined {
  try {
    const stats =
      path === '-'
        ? fstatSync(process.stdout.fd, { bigint: true })
        : statSync(path, { bigint: true });
    // Some network drives give every file the number 0.
    return stats.isFile() ? `${stats.dev} ${stats.ino || realpathSync(path)}` : undefined;
  } catch {
    return undefined;
  }
}

export function outdatedBy(output: Output): string[] {
  return [...outdatedPages(output), ...outdatedDxfs(output)];
}

/** Those of the sheets that are being replaced, which would cut through the new ones. */
function outdatedDxfs({ paths: [first = '-'], isPageByPage, dxfs = [] }: Output): string[] {
  if (first === '-' || (isPageByPage && dxfs.length === 0)) return [];
  const folder = dirname(first);
  const stem = basename(first).replace(isPageByPage ? /-1\.\w+$/ : /\.\w+$/, '');
  const names = filesIn(folder);
  const current = new Set(dxfs.map(({ name }) => basename(name)));
  // `game-cards` is the cards in game.pdf, unless there is a game-cards.pdf.
  const isPart = (other: string) =>
    other.startsWith(stem) &&
    RegExp(`^(-(${games().join('|')}))?-(${PIECE_NAMES.join('|')})$`).test(
      other.slice(stem.length),
    ) &&
    !names.includes(`${other}.pdf`);
  return names
    .filter((name) => {
      const other = stemOfDxf(name);
      return other !== undefined && !current.has(name) && (other === stem || isPart(other));
    })
    .map((name) => join(folder, name))
    .filter((path) => identityOf(path) && isOurDxf(readFileSync(path, 'utf8')));
}

/** The pages that an earlier, longer run left of the same piece, which would be printed with the new. */
function outdatedPages({ paths, list, isPageByPage }: Output): string[] {
  const [first] = paths;
  if (!first || !isPageByPage) return [];
  const folder = dirname(first);
  const current = new Set(paths.map((path) => basename(path)));
  const others = filesIn(folder).filter(
    (name) => extname(name) === extname(first) && !current.has(name),
  );
  const old = list ? oldSingles(others, list.path) : oldPages(others, first, paths.length);
  return old.map((name) => join(folder, name)).filter((path) => identityOf(path));
}

function oldPages(names: readonly string[], first: string, pages: number): string[] {
  const pattern = RegExp(`^${basename(first).replace(/-1\.\w+$/, '')}-([1-9]\\d*)\\.\\w+$`);
  const numbered = names
    .map((name) => ({ name, page: Number(pattern.exec(name)?.[1]) }))
    .filter(({ page }) => page > pages)
    .toSorted((a, b) => a.page - b.page);
  const end = numbered.findIndex(
    ({ page }, at) => page > (numbered[at - 1]?.page ?? pages) + LONGEST_GAP,
  );
  return numbered.slice(0, end < 0 ? undefined : end).map(({ name }) => name);
}

/** Those in the earlier list. If that is of another format, those that are named as ours are. */
function oldSingles(names: readonly string[], list: string): string[] {
  const listed = new Set(identityOf(list) ? readFileSync(list, 'utf8').split(/[,\r\n]/) : []);
  const formats = new Set([...listed].map((name) => extname(name)));
  const isOurs = (name: string) => listed.size > 0 && /^(\d\d+-[a-z\d-]+|back)\.\w+$/.test(name);
  return names.filter((name) => (formats.has(extname(name)) ? listed.has(name) : isOurs(name)));
}
