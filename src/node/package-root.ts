import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** Finds a package's file from here, whether this is the source or the bundle. */
export const { resolve: resolvePackage } = createRequire(import.meta.url);

export const PACKAGE_ROOT = dirname(resolvePackage('letterdeck/package.json'));
