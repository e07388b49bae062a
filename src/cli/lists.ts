// PowerShell and npm between them turn an unquoted Ann,Ben into "Ann Ben". So a list may come with
// spaces for its commas, where that can mean nothing else.
import { piecesIn, type Kit } from '../kit.js';

/** A name with spaces is several, if it matches nothing and each of its parts does. */
export function namesToReprint(only: readonly string[], kits: readonly Kit[]): string[] {
  const matches = (name: string) => piecesIn(kits, [name]) > 0;
  return only.flatMap((name) => {
    const parts = name.split(/(?<!:) /);
    return parts.length > 1 && !matches(name) && parts.every(matches) ? parts : name;
  });
}
