import type { Scores } from './keys.js';

export function scoresTexts({ scores }: { scores: Scores }, change: (text: string) => string) {
  const heading = <Heading extends { title: string; note?: string }>(one: Heading) => ({
    ...one,
    title: change(one.title),
    note: one.note && change(one.note),
  });
  return {
    scores: {
      ...scores,
      categories: scores.categories?.map(heading),
      playerColumns: scores.playerColumns?.map(heading),
      columns: scores.columns?.map(heading),
      totals: scores.totals?.map(heading),
    },
  };
}
