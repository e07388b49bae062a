// Finds a deck's words and pictures through the host, so that drawing never waits, and keeps the
// groups that are wanted. Here a table's cell that can't be printed is left out.
import { emojiIn } from './base/emoji.js';
import { Findings, Refusal, type Finding } from './base/findings.js';
import { phrase, setting } from './base/phrase.js';
import type { Picture } from './base/picture.js';
import type { Trait } from './base/traits.js';
import { namedCharacters, quote } from './base/wording.js';
import { fewLeftOut, unusable } from './deck/check-traits.js';
import type { Face } from './deck/face.js';
import { facesInGroups } from './deck/groups.js';
import { loadFonts } from './drawing/fonts.js';
import type { CheckedDeck } from './format/schema.js';
import type { Host } from './host.js';
import { translated } from './translate.js';

const TEXTS = ['group', 'caption', 'back'] as const;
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
  // In a deck that names them, missing characters are for the check on finished pages.
  const hasLenientText = deck.faces.some(
    (face) => face.isLenient && TEXTS.some((one) => face[one]),
  );
  const fonts = hasLenientText ? await loadFonts(host, deck, () => undefined) : undefined;

  const findings = new Findings();
  const faultIn = (face: Face, trait: Trait, written: string): Finding | undefined => {
    if (trait === 'picture') {
      const picture = found.get(written);
      const fault = picture instanceof Refusal ? picture.faults[0] : undefined;
      // A quotation is cut short, which would lose the end of a long path.
      const name = written.length < LONG_PATH ? `"${written}"` : quote(written);
      return fault && { message: phrase`${name} ${fault.message}`, hint: fault.hint };
    }
    const missing = (face.isLenient && fonts?.face.lacks(written, pictures)) || [];
    if (missing.length === 0) return undefined;
    const hint = phrase`name a font file that has it with ${setting('font')}`;
    return { message: `no font has ${namedCharacters(missing.slice(0, 3))}`, hint };
  };
  const allFaces = deck.faces.map((whole) =>
    (['picture', ...TEXTS] as const).reduce((face, trait) => {
      const written = face[trait];
      const fault = written && faultIn(face, trait, written);
      return fault ? { ...face, [trait]: unusable(face, trait, fault, findings) } : face;
    }, whole),
  );
  if (findings.faults.length > 0) throw new Refusal('deck', findings.faults);
  for (const picture of new Set(pictures.values()))
    if (picture.kind === 'photo' && picture.caveat)
      findings.note({ source: picture.name }, picture.caveat);

  const notes = fewLeftOut([...deck.notes, ...findings.notes]);
  const whole = { ...deck, faces: allFaces, allFaces, pictures, notes };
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
    ...deck.faces.flatMap((face) => [...face.choices, ...TEXTS.flatMap((one) => face[one] ?? [])]),
  ];
  const wanted = new Set([
    ...deck.faces.flatMap(({ picture }) => picture ?? []),
    ...texts.flatMap(emojiIn),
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
