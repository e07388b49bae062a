// Starts a worker from its chunks, which scripts/page-bundle.js lists after this. A worker of a file can't be a module.
const chunks = {};
const loaded = {};

/** Only `import()` can ask for a chunk that a site has left out, and that awaits what it is given. */
function load(name) {
  if (!chunks[name]) return loaded['./main.js'].addReaders().then(() => load(name));
  if (!loaded[name]) chunks[name]((loaded[name] = {}), load);
  return loaded[name];
}
