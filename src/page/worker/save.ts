// Writes a job as a deck file that needs no flags, in a zip if it has photos or a font.
import { zipSync } from 'fflate';
import { formatLength } from '../../base/format.js';
import {
  applyOverrides,
  piecesOf,
  sectionsOf,
  wholeKit,
  type LoadedDeck,
} from '../../engine/index.js';
import { toYaml } from '../../engine/yaml.js';
import { nameAmong, safePath } from '../file-names.js';
import type { Job } from '../messages.js';
import type { DeckFile } from '../work.js';
import { deckFileOf, listOf, loadJob, overridesFor, writtenFor } from './deck.js';

export async function save(job: Job): Promise<File> {
  const file = await deckFileOf(job);
  const { rows } = await listOf(job);
  const deck = await loadJob(job, 'screen');
  const stored = (written?: string) => written && nameAmong(job.files.keys(), written);
  const faces = deck.allFaces.map((face) => {
    const isPhoto = deck.pictures.get(face.picture ?? '')?.kind === 'photo';
    return isPhoto ? { ...face, picture: stored(face.picture) } : face;
  });
  const font = stored(deck.font) ?? deck.font;
  const settings = { ...settingsOf(job, file, deck, rows !== undefined), ...(font && { font }) };
  const yaml = new TextEncoder().encode(toYaml({ ...deck, allFaces: faces }, settings));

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
  deck: LoadedDeck,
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
  const sections = changes.flatMap(({ path }) => path.slice(0, -1));
  const opened = Object.fromEntries(sections.map((name) => [name, settings[name] ?? {}]));
  const merged = Object.entries(applyOverrides({ ...settings, ...opened }, changes));
  // In a file, an alphabet can't stand beside letters.
  const keepsLetters = hasList || deck.allFaces.some(({ value }) => value !== undefined);
  const { pieces: _, ...saved } = Object.fromEntries(
    merged.filter(([name, value]) => value !== undefined && !(name === 'alphabet' && keepsLetters)),
  );
  // A key that was set brings its section, which alone would change what the file prints.
  const pieces = piecesOf(deck).map(({ name }) => name);
  const own = sectionsOf(saved, deck.allFaces.length > 0).map(({ name }) => name);
  const kit = wholeKit(own, deck.print.stock).map(({ name }) => name);
  return kit.join() === pieces.join() ? saved : { ...saved, pieces };
}
