// PowerShell and npm between them turn an unquoted Ann,Ben into "Ann Ben". So a list may come with
// spaces for its commas, where that can mean nothing else.
import { quote } from '../base/wording.js';
import type { Override } from '../deck/overrides.js';
import { piecesIn, type Kit } from '../kit.js';
import { notice } from './terminal.js';

/** A name with spaces is several, if it matches nothing and each of its parts does. */
export function namesToReprint(only: readonly string[], kits: readonly Kit[]): string[] {
  const matches = (name: string) => piecesIn(kits, [name]) > 0;
  return only.flatMap((name) => {
    const parts = name.split(/(?<!:) /);
    return parts.length > 1 && !matches(name) && parts.every(matches) ? parts : name;
  });
}

/** "Mary Ann" may be one child or two, so it is taken as it came. */
export function noteLonePlayer(overrides: readonly Override[]): void {
  const { value, source } = overrides.find(({ path }) => path[0] === 'players') ?? {};
  if (typeof value !== 'string' || !/^[^,]*\S \S[^,]*$/.test(value)) return;
  notice({
    place: { source },
    message: `took ${quote(value)} for one player`,
    hint: `for several, write ${quote(value.trim().split(/ +/).join(','))} with its quotes`,
  });
}
