// Finds a deck's words and pictures through the host, so that drawing never waits, and keeps the
// groups that are wanted.
import { emojiIn } from './base/emoji.js';
import { Refusal } from './base/findings.js';
import { phrase } from './base/phrase.js';
import type { Picture } from './base/picture.js';
import { quote } from './base/wording.js';
import { cellFault } from './deck/check-traits.js';
import { facesInGroups } from './deck/groups.js';
import type { CheckedDeck } from './format/schema.js';
import type { Host } from './host.js';
import { translated } from './translate.js';

const LONG_PATH = 260;

export async function withAssets(
  read: CheckedDeck,
  host: Host,
  groups?: readonly string[],
): Promise<CheckedDeck> {
  const deck = await translated(read, host);
  const found = await findPictures(deck, host);
  const pictures = new Map<string, Picture>();
  for (const [written, picture] of found)
    if (!(picture instanceof Refusal)) pictures.set(written, picture);
  const faults = deck.faces.flatMap((face) => {
    const { picture: written = '' } = face;
    const picture = found.get(written);
    const fault = picture instanceof Refusal ? picture.faults[0] : undefined;
    // A quotation is cut short, which would lose the end of a long path.
    const name = written.length < LONG_PATH ? `"${written}"` : quote(written);
    return fault ? cellFault(face, 'picture', phrase`${name} ${fault.message}`, fault.hint) : [];
  });
  if (faults.length > 0) throw new Refusal('deck', faults);
  const whole = { ...deck, pictures };
  return groups ? { ...whole, faces: facesInGroups(groups, whole) } : whole;
}

/** Each face's picture, and each emoji in any text that a piece may print. */
async function findPictures(
  deck: CheckedDeck,
  host: Host,
): Promise<Map<string, Picture | Refusal>> {
  const texts = [
    deck.name,
    ...(Array.isArray(deck.players) ? deck.players : []),
    ...deck.faces.map(({ choices, group, caption, back }) =>
      [...choices, group, caption, back].join(' '),
    ),
  ];
  const wanted = new Set([
    ...deck.faces.flatMap(({ picture }) => picture ?? []),
    ...emojiIn(texts.join(' ')),
  ]);
  if (wanted.size === 0) return new Map();
  const { pictureFinder } = await import('./drawing/find-picture.js');
  const find = pictureFinder(host);
  const outcomeOf = async (written: string) => {
    try {
      return [written, await find(written)] as const;
    } catch (error) {
      if (error instanceof Refusal) return [written, error] as const;
      throw error;
    }
  };
  return new Map<string, Picture | Refusal>(await Promise.all([...wanted].map(outcomeOf)));
}
