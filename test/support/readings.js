import { parseDeck } from '../../src/index.js';

/** Letters as "A×3=1 | B", with a count of 1 left out. */
export function spelt(letters) {
  return letters
    .map(
      ({ letter, count, value }) =>
        letter + (count === 1 ? '' : `×${count}`) + (value === undefined ? '' : `=${value}`),
    )
    .join(' | ');
}

/** What a file gives: one result with its notes, or else every reading that is offered. */
export async function outcomeOf(source, options = {}) {
  try {
    const { letters, notices } = await parseDeck(source, { fileName: 'list', ...options });
    return { isAsked: false, results: [spelt(letters)], notes: notices.join('\n'), readings: [] };
  } catch (error) {
    if (!(error.readings?.length > 0)) throw error;
    const { readings, message } = error;
    return {
      isAsked: true,
      results: readings.map(({ letters }) => spelt(letters)),
      readings,
      message,
    };
  }
}

/** Text in a one-byte encoding. */
export function encoded(text, encoding) {
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const table = new TextDecoder(encoding).decode(bytes, { stream: true });
  return Uint8Array.from(text, (character) => {
    if (!table.includes(character)) throw new Error(`${encoding} has no ${character}`);
    return table.indexOf(character);
  });
}
