// PowerShell and npm between them turn an unquoted Ann,Ben into "Ann Ben". So a list may come with
// spaces for its commas, where that can mean nothing else.
import { splitOn } from '../base/text.js';
import { piecesIn, type Kit } from '../engine/kit.js';

/** Commas part names, unless a card has that whole text. So do spaces, where only the parts match. */
export function namesToReprint(only: readonly string[], kits: readonly Kit[]): string[] {
  const matches = (name: string) => piecesIn(kits, [name]) > 0;
  const names = only.flatMap((text) => (matches(text) ? text : splitOn(/,/, text)));
  return names.flatMap((name) => {
    const parts = name.split(/(?<!:) /);
    return parts.length > 1 && !matches(name) && parts.every(matches) ? parts : name;
  });
}
