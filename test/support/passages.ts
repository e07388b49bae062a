import { parseDocument, visit } from 'yaml';
import { diskWorld } from '../../src/node/disk-world.js';
import { template } from './print.js';

/** A built-in deck's English. */
export function passagesById(deck) {
  const passages = {};
  visit(parseDocument(template(deck)), {
    Scalar(_, { anchor, value }) {
      if (anchor) passages[anchor] = value;
    },
  });
  return passages;
}

/** The disk's world, in which these texts stand in for files of `templates`. */
export function worldWith(files) {
  const disk = diskWorld();
  const builtInFile = async (path) =>
    path in files ? new TextEncoder().encode(files[path]) : disk.builtInFile(path);
  return { ...disk, builtInFile };
}
