import type { Texts } from '../piece.js';
import type { Scores } from './keys.js';

export const scoresTexts: Texts<{ scores: Scores }> = ({ scores }, change, inFile) => {
  const titlesOf = (list: Scores['totals']) => list?.map(({ title }) => title).join('\n');
  const changed = { ...scores };
  for (const name of ['categories', 'playerColumns', 'columns', 'totals'] as const) {
    // A list from outside the file is the user's own, whatever words it shares with the file.
    if (titlesOf(scores[name]) !== titlesOf(inFile.scores[name])) continue;
    const list = scores[name]?.map((one) => ({
      ...one,
      title: change(one.title),
      note: one.note && change(one.note),
    }));
    Object.assign(changed, { [name]: list });
  }
  return { scores: changed };
};
