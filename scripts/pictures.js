// Turns the Fluent emoji, our own pictures and the flags into the list of plain shapes that src/pictures/library.ts reads.
import { readFileSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { parse } from 'yaml';
import { flagShapes, sourceFlags } from './flags.js';
import { pictureKeywords, pictureWords } from './picture-words.js';
import { shapesIn } from './svg-shapes.js';

export const PICTURES_FOLDER = dirname(
  createRequire(import.meta.url).resolve('@iconify-json/fluent-emoji-flat/package.json'),
);
export const LOOK_ALIKES = join(import.meta.dirname, '../data/look-alikes.yaml');
const OWN_FOLDER = join(import.meta.dirname, '../data/pictures');
const read = (file) => JSON.parse(readFileSync(join(PICTURES_FOLDER, file), 'utf8'));

/** The set's names have lost their accents. */
const RENAMED = { piata: 'pinata' };

/** The set has this picture, and its list of emoji has only the other skin tones. */
const UNLISTED = { '1f449': 'backhand-index-pointing-right' };

/** Each picture's name, the emoji that it shows, and its SVG elements on a square of 32. */
export function sourcePictures() {
  const { icons, aliases } = read('icons.json');
  return Object.entries({ ...read('chars.json'), ...UNLISTED }).map(([codes, name]) => {
    const { parent = name, hFlip } = aliases[name] ?? {};
    const { body } = icons[parent];
    return {
      name: RENAMED[name] ?? name,
      emoji: String.fromCodePoint(...codes.split('-').map((code) => Number.parseInt(code, 16))),
      body: hFlip ? `<g transform="matrix(-1 0 0 1 32 0)">${body}</g>` : body,
    };
  });
}

/** As those, for the things that have no emoji. Each is named by its file. */
export function ownPictures() {
  const files = readdirSync(OWN_FOLDER).filter((file) => file.endsWith('.svg'));
  return files.toSorted().map((file) => ({
    name: basename(file, '.svg'),
    body: readFileSync(join(OWN_FOLDER, file), 'utf8').replace(/<\/?svg[^>]*>/g, ''),
  }));
}

/** The lines before those that hold shapes. */
const HEAD_LINES = 4;

/**
 * The first line lists each picture as its name, its id, the lines that hold its paints and its
 * outlines, and any title. The next two hold the everyday words and the keywords, which few runs read, and
 * the fourth the pictures that look alike.
 * Skin tones share their outlines, which halves the file.
 */
export function pictureLibrary() {
  const lines = new Map();
  const lineOf = (data) => {
    const line = JSON.stringify(data);
    if (!lines.has(line)) lines.set(line, lines.size + HEAD_LINES);
    return lines.get(line);
  };
  const entryOf = ({ name, emoji, title = [] }, shapes) => {
    const paints = shapes.map((shape) => ({ ...shape, data: undefined }));
    return [
      name,
      emoji ?? name,
      lineOf(paints),
      lineOf(shapes.map(({ data }) => data)),
      title,
    ].flat();
  };
  const index = [
    ...[...sourcePictures(), ...ownPictures()].map((one) => entryOf(one, shapesIn(one.body))),
    ...sourceFlags().map((one) => entryOf(one, flagShapes(one))),
  ];
  const ids = new Set(index.map(([, id]) => id));
  const head = [
    index,
    pictureWords(ids),
    pictureKeywords(ids),
    parse(readFileSync(LOOK_ALIKES, 'utf8')),
  ];
  return [...head.map((line) => JSON.stringify(line)), ...lines.keys()].join('\n');
}

/** The pictures' names by their kind, to browse. Other skin tones are left out. */
export function pictureShelves() {
  const shelves = Object.entries(read('metadata.json').categories).map(([shelf, names]) => [
    shelf,
    names
      .filter((name) => !/-(light|medium|dark)$/.test(name))
      .map((name) => (RENAMED[name] ?? name).replaceAll('-', ' '))
      .concat(shelf === 'Flags' ? sourceFlags().map(({ title }) => title) : []),
  ]);
  const own = ownPictures().map(({ name }) => name.replaceAll('-', ' '));
  return { ...Object.fromEntries(shelves), 'Everyday Things & Shapes': own };
}
