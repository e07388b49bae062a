// National flags, as plain shapes on the same square as the emoji.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import svgpath from 'svgpath';
import { clipped } from './clip-path.js';
import { KEYWORDS, plainWords } from './picture-words.js';
import { shapesIn } from './svg-shapes.js';

const FOLDER = join(
  dirname(createRequire(import.meta.url).resolve('country-flag-icons/package.json')),
  '3x2',
);

export const FRAME = { left: 1, top: 6, right: 31, bottom: 26 };
/** So that a white flag shows on white paper. */
export const HAIRLINE = { data: 'M1 6H31V26H1Z', stroke: '#8c8c8c', weight: 0.15 };

/** It is no rectangle, so it has no hairline, nor the white that its SVG starts with. */
export const SHAPED = 'flag-nepal';

/** Where the list of keywords has lost a word or an accent. */
// prettier-ignore
const PLACES = {
  AG: 'Antigua and Barbuda', AX: 'Åland Islands', BA: 'Bosnia and Herzegovina', BL: 'St Barthélemy',
  CD: 'Congo-Kinshasa', CG: 'Congo-Brazzaville', CI: 'Côte d’Ivoire', CW: 'Curaçao',
  GS: 'South Georgia', GW: 'Guinea-Bissau', HK: 'Hong Kong', HM: 'Heard and McDonald Islands',
  IM: 'Isle of Man', KN: 'St Kitts and Nevis', MO: 'Macao', PM: 'St Pierre and Miquelon', RE: 'Réunion',
  SJ: 'Svalbard and Jan Mayen', ST: 'São Tomé and Príncipe', TA: 'Tristan da Cunha',
  TC: 'Turks and Caicos Islands', TL: 'Timor-Leste', TT: 'Trinidad and Tobago', UM: 'US Outlying Islands',
  VC: 'St Vincent and the Grenadines', VI: 'US Virgin Islands', WF: 'Wallis and Futuna',
};
const TAKES_THE =
  /^(United|European|Isle)|(Islands|Republic|Territor\w+|Netherlands|Philippines|Bahamas|Gambia|Maldives|Comoros)$/;

/** Such as FR or GB-SCT, which the emoji spells in letters of its own. */
function codeOf(emoji) {
  const points = Array.from(emoji, (one) => one.codePointAt(0));
  if (/^\p{Regional_Indicator}{2}$/u.test(emoji))
    return String.fromCodePoint(...points.map((point) => point - 0x1f1a5));
  if (points.at(-1) !== 0xe007f) return undefined;
  const tags = String.fromCodePoint(...points.slice(1, -1).map((point) => point - 0xe0000));
  return tags.toUpperCase().replace(/^../, '$&-');
}

/** Each flag's name, its title, its emoji, and its SVG. */
export function sourceFlags() {
  const flags = Object.entries(KEYWORDS).flatMap(([emoji, [written]]) => {
    const code = codeOf(emoji);
    const file = join(FOLDER, `${code}.svg`);
    if (!code || !existsSync(file)) return [];
    const words = written.match(/[a-z]+/g).slice(1);
    const place = PLACES[code] ?? words.join(' ').replace(/\b./g, (first) => first.toUpperCase());
    const title = `flag of ${TAKES_THE.test(place) ? 'the ' : ''}${place}`;
    // As the library spells what it is asked for.
    const name = plainWords(title).filter((word) => !/^(of|the|and)$/.test(word));
    return { name: name.join('-'), title, emoji, svg: readFileSync(file, 'utf8') };
  });
  return flags.toSorted((a, b) => (a.name < b.name ? -1 : 1));
}

/** An SVG hides what lies outside its box, and a picture has no clip, so the shapes are cut to it. */
export function flagShapes({ name, svg }) {
  const [x, y, width, height] = /viewBox="([^"]*)"/.exec(svg)[1].split(' ').map(Number);
  const across = (FRAME.right - FRAME.left) / width;
  const down = (FRAME.bottom - FRAME.top) / height;
  const shapes = shapesIn(svg).map((shape) => {
    const path = svgpath(shape.data)
      .translate(-x, -y)
      .scale(across, down)
      .translate(FRAME.left, FRAME.top);
    const weight = shape.weight && Number((shape.weight * across).toFixed(3));
    return { ...shape, data: clipped(path, FRAME), weight };
  });
  if (name === SHAPED) return shapes.slice(1);
  return [...shapes.filter(({ data }) => data), HAIRLINE];
}
