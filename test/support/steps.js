// Steps of a random sequence, and what can be seen after each. They run in the page, in any browser.

export async function takeStep({ name, words, pick }) {
  const among = (selector) => {
    const all = document.querySelectorAll(selector);
    return all[pick % all.length];
  };
  const type = (box, text) => {
    if (!box) return;
    box.select();
    box.dispatchEvent(new InputEvent('beforeinput', { data: text, bubbles: true }));
    box.value = text;
    for (const event of ['input', 'focusout'])
      box.dispatchEvent(new Event(event, { bubbles: true }));
  };
  const send = (target, event, key, value) =>
    target?.dispatchEvent(Object.assign(new Event(event, { bubbles: true }), { [key]: value }));
  const steps = {
    choose: () => among('[name=product]:not([value=printer-test])').click(),
    paste: () => type(document.getElementById('list'), words.join('\n')),
    correct: () => type(among('td.letter input'), 'house'),
    title: () => type(document.getElementById('at-name-input'), `Week ${pick}`),
    pasteColumn: () =>
      send(among('td.letter input'), 'paste', 'clipboardData', { getData: () => words.join('\n') }),
    async photo() {
      const canvas = document.createElement('canvas');
      canvas.getContext('2d').fillRect(0, 0, 9, 9);
      const blob = await new Promise((resolve) => canvas.toBlob(resolve));
      send(window, 'drop', 'dataTransfer', {
        types: ['Files'],
        files: [new File([blob], `${words[0]}.png`)],
      });
    },
  };
  await steps[name]();
}

/** The decks in the store, the id of the one in view if it is among them, and what is shown of that. */
export async function seenDecks() {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await done(indexedDB.open('letterdeck.decks'));
  const [summaries, records] = await Promise.all(
    ['summaries', 'records'].map((name) =>
      done(database.transaction(name).objectStore(name).getAll()),
    ),
  );
  database.close();
  const listed = summaries.filter(({ isListed }) => isListed).map(({ id }) => id);
  const { id } = JSON.parse(sessionStorage.getItem('letterdeck.view'));
  const decks = records.map(({ deck }) => deck).filter((deck) => listed.includes(deck.id));
  return {
    id: listed.find((one) => one === id) ?? '',
    decks: JSON.parse(JSON.stringify(decks, (key, value) => (key === 'read' ? undefined : value))),
    shown:
      document.querySelector('.desk-top b').textContent + document.getElementById('list')?.value,
  };
}
