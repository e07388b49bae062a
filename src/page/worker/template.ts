// What a deck starts from: a built-in deck or an opened file, in the alphabet and on the stock that were chosen.
import { memoize } from '../../base/memoize.js';
import { isRecord } from '../../base/objects.js';
import {
  PIECES,
  needsNoDeck,
  readDeck,
  sectionsOf,
  settingsWithAlphabet,
  inItsLanguage,
  wholeKit,
  type CheckedDeck,
} from '../../engine/index.js';
import type { Job } from '../messages.js';
import type { Cells } from '../model/deck.js';
import { TEMPLATES } from '../model/products.js';
import { overridesOf } from './fields.js';
import { templateFrom } from './open.js';
import { embeddedFile, pageWorld } from './world.js';

export type Data = Record<string, unknown>;

export interface Template {
  readonly settings: Data;
  readonly rows: readonly Cells[];
  /** Of a built-in one, as it comes. */
  readonly deck?: CheckedDeck;
  readonly hasLetters: boolean;
  readonly sections: readonly string[];
  /** What it prints unless others are ticked. */
  readonly kit: readonly string[];
}

const builtIn = memoize(async (name: string) => {
  const deck = await readDeck({ name: `${name}.yaml`, contents: embeddedFile(`${name}.yaml`) });
  return { ...templateFrom(deck), deck };
});

export async function templateOf(job: Job): Promise<Template> {
  if (needsNoDeck(job.template))
    return { settings: {}, rows: [], hasLetters: false, sections: [], kit: [] };
  const isBuiltIn = !(job.template in TEMPLATES);
  const { settings, rows, deck } = isBuiltIn
    ? await builtIn(job.template)
    : { settings: { ...job.opened }, rows: [], deck: undefined };
  const hasLetters =
    Boolean(job.rows ?? (rows[0] || settings['alphabet'] || job.settings['alphabet'])) ||
    PIECES.some(({ name, needsLetters }) => needsLetters && job.pieces?.includes(name));
  const sections = sectionsOf(settings, hasLetters).map(({ name }) => name);
  return {
    settings,
    rows,
    deck,
    hasLetters,
    sections,
    kit: wholeKit(sections).map(({ name }) => name),
  };
}

/** Each of these changes what the template itself says, so the core is asked how. */
const RESHAPING = ['alphabet', 'language', 'print.stock', 'print.turn'];

/** `chosen` is what the person has set. Their rows make no difference here, so a blank stands in for them. */
export async function reshape(job: Job, template: Template, chosen: readonly [string, string][]) {
  const { settings, rows } = template;
  const overrides = overridesOf(chosen.filter(([name]) => RESHAPING.includes(name)));
  if (template.deck && overrides.length === 0)
    return { deck: template.deck, written: settings, translated: settings };
  if (job.pieces?.length) overrides.push({ path: ['pieces'], value: job.pieces, source: 'pieces' });
  const alphabet = job.settings['alphabet']?.trim() || undefined;
  const contents = job.rows || rows.length === 0 ? settings : { ...settings, letters: rows };
  const letters = job.rows && !alphabet ? { line: '_', source: 'rows' } : undefined;
  const read = await readDeck({ name: `${job.template}.yaml`, contents }, { overrides, letters });
  const deck = await inItsLanguage(read, pageWorld(job.files, 'screen'));
  const written = settingsWithAlphabet(settings, alphabet);
  return { deck, written, translated: translatedData(written, deck) };
}

function translatedData(settings: Data, { translation }: CheckedDeck): Data {
  if (!translation) return settings;
  return throughJson(settings, (_, value) =>
    typeof value === 'string' ? (translation.passages.get(value) ?? value) : value,
  );
}

export function throughJson(data: object, replacer?: (key: string, value: unknown) => unknown) {
  const copy: unknown = JSON.parse(JSON.stringify(data, replacer));
  return isRecord(copy) ? copy : {};
}
