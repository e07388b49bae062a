import { parseSettings } from '../deck/parse.js';
import { themeOf } from '../drawing/theme.js';
import { loadFonts } from '../node/fonts.js';
import { calibrationSheet } from '../pieces/calibrate.js';
import type { Request } from './arguments.js';
import { deliver } from './deliver.js';
import { notice } from './terminal.js';

export async function calibrate({ reading, destination }: Request): Promise<void> {
  const { print } = parseSettings(reading.overrides ?? []);
  const sheet = calibrationSheet(print, themeOf(loadFonts(undefined, notice), 'low'));
  const about = {
    deckId: null,
    command: 'calibrate',
    stem: 'calibrate',
    count: 1,
    description: 'a printer test',
  };
  await deliver([{ ...sheet, ...about }], destination);
}
