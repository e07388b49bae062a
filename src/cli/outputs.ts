// Which files a document becomes, and how --json lists them.
import { join } from 'node:path';
import { toDocument, type Document } from '../engine/index.js';
import type { Destination } from './destination.js';

export interface Output {
  readonly document: Document;
  /** One for the whole document, or one for each of its pages. */
  readonly paths: readonly string[];
  readonly isPageByPage: boolean;
  /** Tells a print shop how many of each file to make. */
  readonly list?: { readonly path: string; readonly text: string };
}

/** A reprint has a name of its own, so that it never replaces the whole deck. */
export function outputsOf(
  whole: Document,
  { kind, path, format }: Destination,
  isReprint: boolean,
): Output[] {
  if (kind !== 'folder') return [{ document: whole, paths: [path], isPageByPage: false }];
  return whole.printouts.map((printout) => {
    const document = toDocument([printout]);
    const stem = join(path, printout.deckId, printout.piece + (isReprint ? '-reprint' : ''));
    const { singles } = printout;
    if (singles) {
      const paths = [...singles.fronts.map(({ name }) => name), ...singles.backs].map((name) =>
        join(stem, `${name}.${format}`),
      );
      const rows = singles.fronts.map(
        ({ name, back, copies }) => `${name}.${format},${back}.${format},${copies}\n`,
      );
      const list = { path: join(stem, 'list.csv'), text: `file,back,copies\n${rows.join('')}` };
      return { document, paths, isPageByPage: true, list };
    }
    if (format === 'pdf') return { document, paths: [`${stem}.pdf`], isPageByPage: false };
    return {
      document,
      paths: document.pages.map((_, at) => `${stem}-${at + 1}.${format}`),
      isPageByPage: true,
    };
  });
}

export function pathsOf({ paths, list }: Output): readonly string[] {
  return list ? [...paths, list.path] : paths;
}

export function entriesOf(output: Output): object[] {
  const { document, isPageByPage, list } = output;
  return document.printouts.flatMap((printout) => {
    const pages = isPageByPage
      ? 1
      : document.pages.filter((page) => page.printout === printout).length;
    return pathsOf(output).map((path) => ({
      path,
      deck: printout.deckId || null,
      piece: printout.piece,
      pages: path === list?.path ? 0 : pages,
      count: printout.count,
    }));
  });
}
