// Which files a document becomes, and how --json lists them.
import { join } from 'node:path';
import { rounded } from '../base/format.js';
import { toDocument, type Document, type Printout } from '../engine/index.js';
import { CRICUT_DPI, cutterFiles, type DxfFile, type PngFile } from '../export/cutter-files.js';
import type { Destination } from './destination.js';

const USUAL_DPI = 150;

export interface Output {
  readonly document: Document;
  readonly format: Destination['format'];
  readonly dpi: number;
  /** One for the whole document, or one for each of its pages. */
  readonly paths: readonly string[];
  readonly isPageByPage: boolean;
  /** Tells a print shop how many of each file to make. */
  readonly list?: { readonly path: string; readonly text: string };
  /** Where a Silhouette cuts these pages. Each one's name is its path. */
  readonly dxfs?: readonly DxfFile[];
  /** For a Cricut: what each of the pages is. */
  readonly pngs?: readonly PngFile[];
}

/** A reprint has a name of its own, so that it never replaces the whole deck. */
export function outputsOf(whole: Document, destination: Destination, isReprint: boolean): Output[] {
  const { kind, path, format, dpi = USUAL_DPI } = destination;
  if (kind !== 'folder') {
    const { dxfs } = cutterFiles(whole, path.replace(/\.pdf$/i, ''));
    return [{ document: whole, format, dpi, paths: [path], isPageByPage: false, dxfs }];
  }
  return whole.apart.flatMap((printout) => {
    const document = toDocument([printout]);
    const stem = join(path, printout.deckId, printout.piece + (isReprint ? '-reprint' : ''));
    return printout.singles
      ? { document, format, dpi, ...singlesOf(printout.singles, stem, format) }
      : sheetsOf(document, stem, destination);
  });
}

function singlesOf(
  { fronts, backs }: NonNullable<Printout['singles']>,
  folder: string,
  format: string,
) {
  const names = [...fronts.map(({ name }) => name), ...backs];
  const rows = fronts.map(
    ({ name, back, copies }) => `${name}.${format},${back}.${format},${copies}\n`,
  );
  return {
    paths: names.map((name) => join(folder, `${name}.${format}`)),
    isPageByPage: true,
    list: { path: join(folder, 'list.csv'), text: `file,back,copies\n${rows.join('')}` },
  };
}

function sheetsOf(whole: Document, stem: string, { format, dpi }: Destination): Output[] {
  const { pdf, dxfs, pngs } = cutterFiles(whole, stem, dpi);
  const outputs: Output[] = [];
  if (pngs.length > 0) {
    const document = { ...whole, pages: pngs.map(({ page }) => page) };
    const paths = pngs.map(({ name }) => name);
    outputs.push({
      document,
      format: 'png',
      dpi: dpi ?? CRICUT_DPI,
      paths,
      isPageByPage: true,
      pngs,
    });
  }
  if (pdf) {
    const { document, name } = pdf;
    const isPageByPage = format !== 'pdf';
    const paths = isPageByPage
      ? document.pages.map((_, at) => `${stem}-${at + 1}.${format}`)
      : [name];
    outputs.push({ document, format, dpi: dpi ?? USUAL_DPI, paths, isPageByPage, dxfs });
  }
  return outputs;
}

/** The files that go with its pages. */
export function textsOf({ list, dxfs = [] }: Output) {
  return list ? [list] : dxfs.map(({ name, text }) => ({ path: name, text }));
}

export function pathsOf(output: Output): readonly string[] {
  return [...output.paths, ...textsOf(output).map(({ path }) => path)];
}

export function entriesOf({
  document,
  paths,
  isPageByPage,
  list,
  dxfs = [],
  pngs,
}: Output): object[] {
  return document.printouts.flatMap((printout) => {
    const entry = (path: string, pages: number) => ({
      path,
      deck: printout.deckId || null,
      piece: printout.piece,
      pages,
      count: printout.count,
    });
    const pages = isPageByPage
      ? 1
      : document.pages.filter((page) => page.printout === printout).length;
    return [
      ...paths.map((path, at) => ({ ...entry(path, pages), width: pngs?.[at]?.width })),
      ...(list ? [entry(list.path, 0)] : []),
      ...dxfs
        .filter((dxf) => dxf.printout === printout)
        .map(({ name, sheets, area }) => ({ ...entry(name, 0), sheets, area: roundedArea(area) })),
    ];
  });
}

function roundedArea({ x, y, width, height }: DxfFile['area']) {
  return { left: rounded(x), top: rounded(y), width: rounded(width), height: rounded(height) };
}
