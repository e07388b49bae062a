// A card game's table of any length, for fixtures/designs/river.yaml. No two of its cards are alike.
import { randomLcg } from 'd3-random';

export const GAME_PICTURES =
  'otter duck frog fish swan turtle crab snail owl fox beaver canoe'.split(' ');
const WORDS =
  `draw discard take give swap reveal hide keep a the two three every any your their card cards
  fish player neighbour river bank pile hand turn round from to with unless before after then and`.split(
    /\s+/,
  );
const KINDS = ['Animal', 'Weather', 'Place', 'Boat'];
const COLOURS = ['teal', 'navy', 'saddlebrown', 'purple'];

export function gameTable(count) {
  const random = randomLcg(0.4);
  const pick = (some) => some[Math.floor(random() * some.length)];
  const words = (least, most) =>
    Array.from({ length: least + Math.floor(random() * (most - least + 1)) }, () =>
      pick(WORDS),
    ).join(' ');
  const rows = Array.from({ length: count }, (_, at) => {
    const picture = pick(GAME_PICTURES);
    const text = `You ${words(4, 12)}. Then ${words(2, 9)}.`;
    return [`The ${picture} ${at + 1}`, at % 10, KINDS[at % 4], picture, text, COLOURS[at % 4]];
  });
  return ['Name,Cost,Kind,Picture,Text,Colour', ...rows.map((row) => row.join())].join('\n');
}
