// Version 2 of the store kept a deck's settings as flat texts, some of them YAML, as a link does.
// This makes a patch of them. It refuses nothing: what is wrong is kept, and is shown as a fault.
import { without } from '../../base/objects.js';
import { partsSpelling } from '../../base/parting.js';
import { splitOn } from '../../base/text.js';
import { KEYS } from '../../engine/index.js';
import { parseYaml } from '../../engine/yaml.js';
import { isAutomaticMenu } from '../field.js';
import { withIds, withKey, type Draft } from '../model/deck.js';
import { productOf } from '../model/products.js';
import type { DeckRecord, Step } from '../model/record.js';
import { tried } from '../store/areas.js';
import type { FlatDraft } from '../store/version-2.js';
import { fieldOf } from './fields.js';

export function upgrade(record: DeckRecord<FlatDraft>): DeckRecord {
  const steps = (some: readonly Step<FlatDraft>[]) =>
    some.map((step) => ({ ...step, deck: fromFlat(step.deck) }));
  const { deck, past, future } = record;
  return { ...record, deck: fromFlat(deck), past: steps(past), future: steps(future) };
}

export function fromFlat(flat: FlatDraft): Draft {
  const { rows: old, input, columns, settings, pieces, groups, opened, ...rest } = flat;
  const { file, sample, sampleKey } = productOf(flat);
  // A parting counted only while it spelt its word.
  const rows = old?.map(({ parting, ...row }) =>
    parting && partsSpelling(row.letter.trim(), parting) ? { sounds: parting, ...row } : row,
  );
  const list = { rows, input, columns: columns?.map((role) => ({ role })) };
  const words = (rows ?? input) ? list : opened && sample ? {} : undefined;
  let deck: Draft = { ...rest, opened: opened && { ...opened, ...file }, words, patch: {} };
  for (const [name, text] of Object.entries(settings))
    deck = withKey(deck, name, name === sampleKey && text === '[]' ? '' : dataOf(name, text));
  return withNamesListed(withKey(withKey(deck, 'pieces', pieces), 'groups', groups));
}

function dataOf(name: string, text: string): unknown {
  const key = KEYS.find((known) => known.name === name);
  const field = key && fieldOf(key);
  if (text.trim() === '')
    return name === 'name' || (field && isAutomaticMenu(field)) ? undefined : '';
  const isYaml = field?.editor ?? field?.widget === 'colours';
  if (!isYaml) return text;
  // As a plain text, broken YAML would be printed.
  return tried(() => parseYaml(text, name) ?? text) ?? { unread: text };
}

/** Where its players are names, they become its list of those. */
export function withNamesListed(deck: Draft): Draft {
  const { patch, opened } = deck;
  const [typed, written] = [namesIn(patch['players']), namesIn(opened?.['players'])];
  const names = 'players' in patch ? typed : written;
  return {
    ...(typed.length > 0 ? withKey(deck, 'players', undefined) : deck),
    opened: opened && written.length > 0 ? without(opened, 'players') : opened,
    names: names.length > 0 ? { rows: withIds(names.map((letter) => ({ letter }))) } : undefined,
  };
}

/** A line break marks names, which may then be numbers too. */
function namesIn(players: unknown): string[] {
  if (Array.isArray(players)) return players.map(String);
  if (typeof players !== 'string') return [];
  if (players.includes('\n')) return splitOn(/\n/, players);
  return /^[ \d.-]*$/.test(players) ? [] : splitOn(/,/, players);
}
