// Writes a job as a deck file that needs no flags, in a zip if it has photos or a font.
import { zipSync } from 'fflate';
import { formatLength } from '../../base/format.js';
import { hasValues } from '../../deck/deck.js';
import { withPictures } from '../../engine/pictures.js';
import type { CheckedDeck } from '../../engine/schema.js';
import { toYaml } from '../../engine/write-yaml.js';
import { applyOverrides } from '../../settings/overrides.js';
import { nameAmong, safePath } from '../file-names.js';
import type { Job } from '../messages.js';
import type { DeckFile } from '../work.js';
import { checkedDeck, deckFileOf, listOf, overridesFor, writtenFor } from './deck.js';
import { pageWorld } from './world.js';

export async function save(job: Job): Promise<File> {
  const file = await deckFileOf(job);
  const { rows } = await listOf(job);
  const deck = await withPictures(
    await checkedDeck(job, file, rows),
    pageWorld(job.files, 'screen'),
  );
  const stored = (written?: string) => written && nameAmong(job.files.keys(), written);
  const faces = deck.faces.map((face) => {
    const isPhoto = deck.pictures.get(face.picture ?? '')?.kind === 'photo';
    return isPhoto ? { ...face, picture: stored(face.picture) } : face;
  });
  const font = stored(deck.font) ?? deck.font;
  const settings = { ...settingsOf(job, file, deck, rows !== undefined), ...(font && { font }) };
  const yaml = new TextEncoder().encode(toYaml({ ...deck, faces }, settings));

  const stem = safePath(deck.id);
  const wanted = new Set([font, ...faces.map(({ picture }) => picture)]);
  const others = [...job.files].filter(([name]) => wanted.has(name));
  if (others.length === 0) return new File([yaml], `${stem}.yaml`, { type: 'application/yaml' });
  const entries: Record<string, Uint8Array> = { [`${stem}.yaml`]: yaml };
  for (const [name, { blob }] of others) entries[name] = new Uint8Array(await blob.arrayBuffer());
  return new File([zipSync(entries, { level: 0 })], `${stem}.zip`, { type: 'application/zip' });
}

function settingsOf(
  job: Job,
  file: DeckFile,
  deck: CheckedDeck,
  hasList: boolean,
): Record<string, unknown> {
  const overrides = overridesFor(job, file).filter(
    ({ path, value }) => value !== undefined || (path[0] ?? '') in file.settings,
  );
  const settings = writtenFor(job, file);
  const setAside = deck.warnings.flatMap(({ code, place }) => {
    const path = (place?.path ?? []).map(String);
    // Cards keep a size, as it also says which way up they stand on the stock.
    const value = path.join('.') === 'cards.size' ? formatLength(deck.cards.size) : undefined;
    return code === 'overridden' ? { path, value, source: '' } : [];
  });
  const changes = [...overrides, ...setAside];
  const sections = [
    ...(job.draft.pieces ?? []).filter((name) => name !== 'rules'),
    ...changes.flatMap(({ path }) => path.slice(0, -1)),
  ];
  const opened = Object.fromEntries(sections.map((name) => [name, settings[name] ?? {}]));
  const merged = Object.entries(applyOverrides({ ...settings, ...opened }, changes));
  // In a file, an alphabet can't stand beside letters.
  const keepsLetters = hasList || hasValues(deck);
  return Object.fromEntries(
    merged.filter(([name, value]) => value !== undefined && !(name === 'alphabet' && keepsLetters)),
  );
}
