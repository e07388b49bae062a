// The key `players` as it is typed: a number, or names. A line break marks names, which may be numbers too.
import { splitOn } from '../../base/text.js';

/** None, where the players are only a number. */
export function namesIn(players: string): string[] {
  if (players.includes('\n')) return splitOn(/\n/, players);
  return /^[ \d.-]*$/.test(players) ? [] : splitOn(/,/, players);
}

/** The key's value for the text of the names box. On one line, commas part the names. */
export function playersFrom(typed: string): string | undefined {
  if (!typed) return undefined;
  return /^[^\n]*,[^\n]*$/.test(typed) ? typed : `\n${typed}`;
}

/** The way back from `playersFrom`. */
export function namesText(players: string): string {
  return players.includes('\n') || namesIn(players).length > 0 ? players.replace(/^\n/, '') : '';
}
