// Starts a worker from the chunks that scripts/page-bundle.js lists before this. A file's worker can't be a module.

type Exports = Partial<typeof import('./main.js')>;
declare const CHUNKS: Readonly<Record<string, (exports: Exports, require: typeof load) => void>>;

const MAIN = './main.js';
const loaded: Record<string, Exports> = {};

/** Only `import()` can ask for a chunk that a site has left out, and that awaits what it is given. */
function load(name: string): unknown {
  const chunk = CHUNKS[name];
  if (!chunk) return loaded[MAIN]?.addReaders?.().then(() => load(name));
  if (!loaded[name]) chunk((loaded[name] = {}), load);
  return loaded[name];
}

load(MAIN);
