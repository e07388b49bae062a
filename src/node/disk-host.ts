import { readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { once } from '../base/once.js';
import { unusableFont } from '../drawing/fonts.js';
import type { Host } from '../host.js';
import { causeOf } from './file-errors.js';
import { resolvePackage } from './package-root.js';

const folderOf = once((packageName: string) =>
  dirname(resolvePackage(`${packageName}/package.json`)),
);

/** Reads without yielding: these are a few small files, and waiting on each costs more. */
export const DISK_HOST: Host = {
  builtInFont: async (packageName, file) => readFileSync(join(folderOf(packageName), file)),
  async userFont(path) {
    try {
      if (statSync(path).isFile()) return readFileSync(path);
    } catch (error) {
      throw unusableFont(path, causeOf(error));
    }
    throw unusableFont(path, 'it is not a file');
  },
};
