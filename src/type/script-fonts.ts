// The fonts for the scripts that Andika lacks. scripts/fonts.js cuts each into parts, and a run
// fetches only the parts that have its characters.
import { create, type Font } from 'fontkit';
import { msg, setting, warningAt, type Diagnostic } from '../base/diagnostics.js';
import { HAN_FORMS, hanFormsOf, type HanForms } from '../base/languages.js';
import { lazy, memoize } from '../base/memoize.js';
import type { World } from '../base/world.js';
import { BOLD } from './font-files.js';
import type { LazyFont } from './typeface.js';

export interface ScriptChoice {
  readonly language?: string;
  readonly han?: HanForms;
}

interface Part {
  readonly characters: string;
  /** Its regular and its bold, or one that serves for both. */
  readonly files: readonly string[];
}

/** Those that may need one. It leaves out the minus, which Andika has, and most emoji. */
const BEYOND_ANDIKA =
  /[\u0900-\u0fff\u203b\u2100-\u2121\u2123-\u2211\u2213-\ud7ff\uf900-\ufaff\uff00-\uffef\u{20000}-\u{3ffff}]/gu;

const FORM_NAMES = {
  simplified: 'simplified Chinese',
  traditional: 'traditional Chinese',
  japanese: 'Japanese',
  korean: 'Korean',
};

/** Kept from run to run. */
const libraryFrom = memoize(async (load: World['scriptFont']) => {
  const json = new TextDecoder().decode(await load('index.json'));
  return {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the build wrote the file
    fonts: Object.entries(JSON.parse(json) as Record<string, Part[]>),
    open: memoize(async (file: string): Promise<LazyFont> => {
      const bytes = await load(file);
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- none is a collection
      return lazy(() => create(bytes) as Font);
    }),
  };
});

/** Most text has none. */
export function scriptCharactersIn(text: string): string[] {
  return [...new Set(text.match(BEYOND_ANDIKA))];
}

/** For each weight, gives the font that has one of those characters, if any does. */
export async function scriptFontsFor(
  wanted: readonly string[],
  choice: ScriptChoice,
  world: World,
  warn: (warning: Diagnostic) => void,
) {
  if (wanted.length === 0) return undefined;
  const { fonts, open } = await libraryFrom(world.scriptFont);
  // Several scripts share their punctuation, so the one that the text is in comes first.
  const ranked = fonts
    .map(([name, parts]) => ({ name, parts: partsFor(wanted, parts) }))
    .toSorted((a, b) => b.parts.size - a.parts.size);
  const forms = /\p{sc=Han}/u.test(wanted.join('')) && hanFormsFor(wanted, ranked, choice, warn);
  ranked.sort((a, b) => Number(b.name === forms) - Number(a.name === forms));

  const opened = await Promise.all(
    wanted.map(async (character) => {
      const part = ranked.find(({ parts }) => parts.has(character))?.parts.get(character);
      return [character, await Promise.all(part?.files.map(open) ?? [])] as const;
    }),
  );
  const byCharacter = new Map(opened);
  return (weight: number) => (character: string) => {
    const both = byCharacter.get(character) ?? [];
    return weight === BOLD ? both.slice(-1) : both.slice(0, 1);
  };
}

/** The part that has each character, of those that any has. */
function partsFor(characters: readonly string[], parts: readonly Part[]): Map<string, Part> {
  const found = new Map<string, Part>();
  for (const character of characters) {
    const part = parts.find((one) => one.characters.includes(character));
    if (part) found.set(character, part);
  }
  return found;
}

function hanFormsFor(
  characters: readonly string[],
  ranked: readonly { name: string; parts: Map<string, Part> }[],
  { han, language }: ScriptChoice,
  warn: (warning: Diagnostic) => void,
): HanForms | undefined {
  const text = characters.join('');
  const told =
    han ??
    (language ? hanFormsOf(language) : undefined) ??
    (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text) ? 'japanese' : undefined) ??
    (/\p{sc=Hangul}/u.test(text) ? 'korean' : undefined) ??
    (/\p{sc=Bopomofo}/u.test(text) ? 'traditional' : undefined);
  if (told) return told;
  const countOf = (forms: HanForms) => ranked.find(({ name }) => name === forms)?.parts.size ?? 0;
  const most = Math.max(...HAN_FORMS.map(countOf));
  const [forms, other] = HAN_FORMS.filter((one) => countOf(one) === most);
  if (forms && other && most > 0) {
    const message = msg`these characters are used in several languages, and take their ${FORM_NAMES[forms]} forms; ${setting('han')} changes that`;
    warn(warningAt('assumed', undefined, message));
  }
  return forms;
}
