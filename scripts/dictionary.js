// Turns the pronouncing dictionary and our table of spellings into the file that src/words/dictionary.ts reads.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dictionary } from 'cmu-pronouncing-dictionary';
import { parse } from 'yaml';

const TABLE = join(import.meta.dirname, '../data/spellings.yaml');

/** The first line is the table. Each after it is a word and the ways to say it, in order, to be searched unparsed. */
export function soundsFile() {
  const ways = new Map();
  for (const [entry, sounds] of Object.entries(dictionary)) {
    const word = entry.replace(/\(\d\)$/, '');
    if (/^[a-z][a-z'-]*$/.test(word)) ways.set(word, [...(ways.get(word) ?? []), sounds]);
  }
  const lines = [...ways].map(([word, all]) => {
    // A word that is said alone is never in a weak form, as "for" is when it sounds like "fur".
    const stressed = all.filter((sounds) => sounds.includes('1'));
    const said = (stressed.length > 0 ? stressed : all).map((sounds) =>
      sounds.replace(/ #.*|\d/g, '').replaceAll('ER', 'AH R'),
    );
    return `${word}\t${[...new Set(said)].join()}`;
  });
  return `${[JSON.stringify(parse(readFileSync(TABLE, 'utf8'))), ...lines.toSorted()].join('\n')}\n`;
}
