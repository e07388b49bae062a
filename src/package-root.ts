/** This file and the bundle in dist/ both lie one folder below the root. */
export const PACKAGE_ROOT = new URL('../', import.meta.url);
