// Writes a job's deck file, in a zip if it has photos or a font.
import { zipSync } from 'fflate';
import { nameAmong } from '../../base/file-names.js';
import { toYaml } from '../../engine/yaml.js';
import { unusedName, withExtension } from '../file-names.js';
import type { Job, NamedBytes } from '../messages.js';
import { askForFile } from './channel.js';
import { loadJob } from './deck-file.js';
import { stemOf } from './naming.js';
import { printJob } from './sheets.js';

/** Or Info-ZIP takes the names for DOS's, and garbles an accent. */
const FROM_UNIX = { os: 3, attrs: 0o644 << 16 };

export async function save(job: Job): Promise<NamedBytes> {
  const { file, deck } = await loadJob(job, 'screen');
  // A file that won't print is of no use to whoever is given it.
  await printJob(job, deck);
  const pathsById = new Map<string, string>();
  const pathOf = (written: string) => {
    const name = nameAmong(job.files.keys(), written) ?? '';
    const { id, photo } = job.files.get(name) ?? {};
    if (!id) return written;
    // A photo may be kept in another format than it came in.
    const wanted = photo ? withExtension(name, photo.format === 'png' ? '.png' : '.jpg') : name;
    const path = pathsById.get(id) ?? unusedName(pathsById.values(), wanted);
    pathsById.set(id, path);
    return path;
  };
  const settings = {
    ...file.settings,
    ...(deck.font && { font: pathOf(deck.font) }),
    ...(deck.logo && { logo: pathOf(deck.logo) }),
  };
  const allFaces = deck.allFaces.map((face) => ({
    ...face,
    picture: face.picture && pathOf(face.picture),
    backPicture: face.backPicture && pathOf(face.backPicture),
  }));
  const yaml = new TextEncoder().encode(toYaml({ ...deck, allFaces }, settings));

  const stem = stemOf(job, deck);
  if (pathsById.size === 0) return { name: `${stem}.yaml`, bytes: yaml };
  const entries: Record<string, Uint8Array> = { [`${stem}.yaml`]: yaml };
  for (const [fileId, path] of pathsById) entries[path] = await askForFile({ fileId });
  return { name: `${stem}.zip`, bytes: zipSync(entries, { level: 0, ...FROM_UNIX }) };
}
