import { render } from 'preact';
import { unpack } from './packed.js';
import { PACKED } from './state/carried.js';
import { previewer } from './state/engine.js';
import { followLink } from './state/link.js';
import { followWork } from './state/preview.js';
import { resume } from './state/session.js';
import { App } from './ui/app.js';

/** The page is set in the sheets' own type. */
function addFonts(): void {
  for (const [path, packed] of Object.entries(PACKED)) {
    const [, weight] = /andika-(?:latin|latin-ext|cyrillic)-(\d+)-/.exec(path) ?? [];
    if (weight) document.fonts.add(new FontFace('Andika', unpack(packed), { weight }));
  }
}

async function start(): Promise<void> {
  previewer.start();
  await resume();
  followWork();
  addFonts();
  render(<App />, document.getElementById('page') ?? document.body);
  addEventListener('hashchange', () => void followLink());
  await followLink();
}

void start();
