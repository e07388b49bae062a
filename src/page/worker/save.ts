// Writes a job's deck file, in a zip if it has photos or a font.
import { zipSync } from 'fflate';
import { nameAmong, safePath } from '../../base/file-names.js';
import { valueAt } from '../../base/objects.js';
import { toYaml } from '../../engine/yaml.js';
import { unusedName, withExtension } from '../file-names.js';
import type { Job, NamedBytes } from '../messages.js';
import { DESIGN, picturesIn } from '../model/design.js';
import { askForFile } from './channel.js';
import { loadJob, rowFor } from './deck-file.js';
import { stemOf } from './naming.js';
import { printJob } from './sheets.js';

/** A saved deck starts with this comment and its product, so that it comes back as that. */
export const MADE_AS = '# Made on the page as ';

/** It says that it is from Unix, or Info-ZIP takes the names for DOS's, and garbles an accent. */
export const zipped = (entries: Record<string, Uint8Array>) =>
  zipSync(entries, { level: 0, os: 3, attrs: 0o644 << 16 });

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
  const allFaces = deck.allFaces.map((face) => {
    // A picture that was found is found again, for whatever its word then is.
    const { picture } = rowFor(file, face) ?? face;
    const backPicture = face.backPicture && pathOf(face.backPicture);
    return { ...face, picture: picture && pathOf(picture), backPicture };
  });
  // A design calls its pictures by names of its own, which must stay as they are.
  const design = valueAt(file.settings, DESIGN.split('.'));
  // An alphabet's letters have no rows, and a design that waits has found no pictures.
  const called = [...(deck.design?.pictures.keys() ?? []), ...picturesIn(design, file.rows)];
  const named = called.flatMap((written) => {
    const { id } = job.files.get(nameAmong(job.files.keys(), written) ?? '') ?? {};
    return id ? [[id, safePath(written)] as const] : [];
  });
  const packed = new Map([...pathsById, ...named].map(([id, path]) => [path, id]));
  const text = `${MADE_AS}${job.product}\n${toYaml({ ...deck, allFaces }, settings)}`;
  const yaml = new TextEncoder().encode(text);

  const stem = stemOf(job, deck);
  if (packed.size === 0) return { name: `${stem}.yaml`, bytes: yaml };
  const entries: Record<string, Uint8Array> = { [`${stem}.yaml`]: yaml };
  for (const [path, fileId] of packed) entries[path] = await askForFile({ fileId });
  return { name: `${stem}.zip`, bytes: zipped(entries) };
}
