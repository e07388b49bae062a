// Functions that run in the page, in any browser. Each stands alone, as only its own text is sent.

/** All that the page's origin has stored, with bytes as their text in Latin-1 if `withBytes`. */
export async function dumpStores(withBytes = false) {
  const done = (request) =>
    new Promise((resolve, reject) => {
      request.addEventListener('success', () => resolve(request.result));
      request.addEventListener('error', () => reject(request.error));
    });
  const plain = (_, value) => {
    if (!(value instanceof Uint8Array)) return value;
    return withBytes ? new TextDecoder('latin1').decode(value) : value.length;
  };
  const databases = {};
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    databases[name] = {};
    for (const store of database.objectStoreNames) {
      const all = await done(database.transaction(store).objectStore(store).getAll());
      databases[name][store] = JSON.parse(JSON.stringify(all, plain));
    }
    database.close();
  }
  const entries = (area) => Object.fromEntries(Object.entries(area));
  return { databases, local: entries(localStorage), tab: entries(sessionStorage) };
}

/** The rows of words in view, each with the cells that aren't empty. */
export function shownRows() {
  return [...document.querySelectorAll('tr[data-row]:not(.names *)')].map((row) => {
    const cells = [...row.querySelectorAll('td[class]')].map((cell) => {
      const picture = cell
        .querySelector('button')
        ?.getAttribute('aria-label')
        .replace(/^.*?: (none$)?/, '');
      return [
        cell.className,
        cell.querySelector('[type=text]')?.value ?? picture ?? cell.textContent,
      ];
    });
    return Object.fromEntries(
      cells.filter(([name, text]) => text && `${name} ${text}` !== 'count 1'),
    );
  });
}

/** Stores what version 1 would have. Each file's `blob` and `drawn` have their bytes as numbers. */
export async function storeVersion1({ texts, files }) {
  const opening = indexedDB.open('letterdeck', 1);
  opening.addEventListener('upgradeneeded', () =>
    opening.result.createObjectStore('files', { keyPath: 'id' }),
  );
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const writing = opening.result.transaction('files', 'readwrite');
  const blobOf = ({ bytes, type }) => new Blob([new Uint8Array(bytes)], { type });
  for (const { blob, drawn, ...rest } of files)
    writing
      .objectStore('files')
      .put({ ...rest, blob: blobOf(blob), ...(drawn && { drawn: blobOf(drawn) }) });
  await new Promise((resolve) => writing.addEventListener('complete', resolve));
  opening.result.close();
  for (const [name, text] of Object.entries(texts))
    localStorage.setItem(`letterdeck.${name}`, text);
}

/** Stores records as that version wrote them. Bytes are given as `{ base64 }`. */
export async function storeDecks({ version, stores, printer }) {
  const revive = (_, value) =>
    value?.base64 ? Uint8Array.from(atob(value.base64), (one) => one.charCodeAt(0)) : value;
  await new Promise((resolve) =>
    indexedDB.deleteDatabase('letterdeck.decks').addEventListener('success', resolve),
  );
  const opening = indexedDB.open('letterdeck.decks', version);
  opening.addEventListener('upgradeneeded', () => {
    for (const name of Object.keys(stores))
      opening.result.createObjectStore(name, { keyPath: name === 'records' ? 'deck.id' : 'id' });
  });
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const writing = opening.result.transaction(Object.keys(stores), 'readwrite');
  for (const [name, all] of Object.entries(JSON.parse(JSON.stringify(stores), revive)))
    for (const one of all) writing.objectStore(name).put(one);
  await new Promise((resolve) => writing.addEventListener('complete', resolve));
  opening.result.close();
  localStorage.setItem('letterdeck.printer', printer);
}
