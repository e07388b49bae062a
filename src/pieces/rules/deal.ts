// Rules that deal tiles must be ones that the kit's own tiles and racks can follow.
import { deckError, msg, setting } from '../../base/diagnostics.js';
import { formatCount } from '../../base/format.js';
import { range } from '../../drawing/geometry.js';
import { remedyHint } from '../../settings/remedies.js';
import { totalOf } from '../faces/lots.js';
import { playerCount } from '../faces/players.js';
import { tileLots } from '../tiles/keys.js';
import type { RulesBlock } from './keys.js';
import type { RuledDeck } from './uses.js';
import { textsOfRules } from './passages.js';

export const HOLDS = '{holds}';

/** More players than this are a class, who play in groups. */
const MOST_HANDS = 4;

export function requireTilesToDeal(
  rules: readonly RulesBlock[],
  deck: RuledDeck,
  kit: readonly string[],
): void {
  if (!textsOfRules(rules).some((text) => text.includes(HOLDS)) || !kit.includes('tiles')) return;
  const hands = Math.min(playerCount(deck), MOST_HANDS);
  const { holds } = deck.racks;
  const tiles = totalOf(tileLots(deck));
  if (hands * holds <= tiles) return;
  throw deckError(
    'invalid',
    undefined,
    `${formatCount(hands, 'hand')} of ${holds} can't be dealt from ${formatCount(tiles, 'tile')}`,
    remedyHint({ smaller: [setting('racks.holds')], larger: [setting('tiles.each')] }, []),
  );
}

/** The tiles that are picked out stay. The last of the others are dropped, or the first doubled, which makes no new run. */
export function handOf(tiles: readonly string[], holds: number): string[] {
  const others = range(tiles.length).filter((at) => !tiles[at]?.startsWith('+'));
  const picked = tiles.length - others.length;
  if (picked > holds) {
    const message = `the example hand needs ${picked} tiles, and a rack holds ${holds}`;
    throw deckError('invalid', undefined, message, msg`use ${setting('racks.holds', picked)}`);
  }
  const taken = range(holds - picked).map((turn) => others[turn % others.length]);
  return tiles.flatMap((tile, at) =>
    others.includes(at) ? taken.filter((one) => one === at).map(() => tile) : tile,
  );
}
