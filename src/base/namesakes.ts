import { group } from 'd3-array';
import { characters } from './text.js';

/** Each first name, with as much of its surname as tells it from others of that name. */
export function namesApart(pupils: readonly { name: string; surname: string }[]): string[] {
  const namesakes = group(pupils, ({ name }) => name.toLowerCase());
  return pupils.map(({ name, surname }) => {
    const all = namesakes.get(name.toLowerCase())?.map((one) => one.surname) ?? [];
    // Van Dijk goes by D, unless there is a de Dijk too.
    const bare = all.map(withoutParticles);
    const isBare = new Set(bare).size === new Set(all).size;
    const start = isBare ? startOf(withoutParticles(surname), bare) : startOf(surname, all);
    return `${name} ${start}`.trim();
  });
}

const withoutParticles = (surname: string) => surname.replace(/^(\p{Ll}+[ '’-])+(?=\p{Lu})/u, '');

/** The fewest of its letters that no other of `all` starts with. More than an initial ends with a full stop. */
function startOf(surname: string, all: readonly string[]): string {
  const others = all.filter((one) => one !== surname);
  if (others.length === 0) return '';
  let start = '';
  for (const letter of characters(surname)) {
    start += letter;
    if (!others.some((one) => one.startsWith(start))) break;
  }
  return characters(start).length > 1 && start !== surname ? `${start}.` : start;
}
