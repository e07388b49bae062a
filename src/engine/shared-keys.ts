// In one file, a kit's keys run on over shared sheets, which follow its last game.
import { sumOf } from '../base/arrays.js';
import { refusalOf } from '../base/diagnostics.js';
import { group } from '../drawing/drawing.js';
import { layOut, type Printout } from '../layout/printout.js';
import { roomOn } from '../layout/sheet.js';
import { sharedKeySheets, type KeyPages } from '../pieces/index.js';
import type { Theme } from '../theme/theme.js';
import { checkPages } from './check-pages.js';
import type { CheckedDeck } from './schema.js';

export interface Keyed {
  readonly printout: Printout;
  readonly key?: KeyPages;
  readonly layWithout: (key: KeyPages) => Printout;
}

export function withSharedKeys(kit: readonly Keyed[], deck: CheckedDeck, theme: Theme): Printout[] {
  const apart = kit.map(({ printout }) => printout);
  const keys = kit.flatMap(({ key }) => key ?? []);
  // Its pages have to be the way up that the shared ones are.
  const last = kit.findLast(
    ({ key, printout }) => key && printout.page === deck.print.paper,
  )?.printout;
  if (keys.length < 2 || !last) return apart;

  const ways = sharedKeySheets(
    keys.map(({ key }) => key),
    deck,
    roomOn(deck.print).page,
    theme,
  );
  for (const { sheets, draw } of ways) {
    if (sheets >= sumOf(keys, ({ pages }) => pages.length)) break;
    const shared = faultless(() => layOut([draw()], last, deck.print, theme), deck);
    if (shared) return kit.map((one) => sharing(one, one.printout === last ? shared : undefined));
  }
  return apart;
}

/** Keys that would be harder to read together than apart stay apart. */
function faultless(lay: () => Printout, deck: CheckedDeck): Printout | undefined {
  let isSmall = false;
  try {
    const printout = checkPages(lay(), deck, {}, (code) => (isSmall ||= code === 'small-type'));
    return isSmall ? undefined : printout;
  } catch (error) {
    refusalOf(error);
    return undefined;
  }
}

/** Its other sheets are numbered afresh. */
function sharing({ printout, key, layWithout }: Keyed, shared: Printout | undefined): Printout {
  if (!key) return printout;
  const { sets, sheets, cuts, stockPages, sides } = layWithout(key);
  const keysOf = (set: number) =>
    (shared?.sets[set] ?? []).flatMap((page) => (sides === 'duplex' ? [page, group({})] : page));
  const withOthers = {
    sets: sets.map((pages, set) => [...pages, ...keysOf(set)]),
    sheets: sheets + (shared?.sheets ?? 0),
    sharedKeys: new Set(shared?.sets.flat()),
    cuts,
    stockPages,
  };
  return { ...printout, withOthers };
}
