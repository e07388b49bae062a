import { openFile, openNames, tryFont, unzip } from './open.js';
import { findPictures, matchPictures, showPicture } from './pictures.js';
import { preview, sheet } from './preview.js';
import { save } from './save.js';
import { download } from './sheets.js';

/** All that the page can ask of a worker. */
export const TASKS = {
  preview,
  sheet,
  download,
  save,
  openFile,
  openNames,
  tryFont,
  unzip,
  findPictures,
  matchPictures,
  showPicture,
};
