// What each name in a design comes to on a card: a cell of its row, or something worked out for it.
import { isMostly } from '../../../base/arrays.js';
import { channelsOf, hexColour } from '../../../base/colour.js';
import type { Size } from '../../../base/lengths.js';
import { memoize } from '../../../base/memoize.js';
import type { BuiltInName } from '../../../base/placeholders.js';
import { inCase } from '../../../deck/casing.js';
import { cellOf, type DeckDesign } from '../../../deck/design.js';
import type { Face } from '../../../deck/face.js';
import { groupsOf } from '../../../deck/groups.js';
import { namesIn } from '../../../settings/design.js';
import { hueFrom } from '../../../theme/hue.js';
import { USUAL_COLOURS, type Theme } from '../../../theme/theme.js';
import { isWide } from '../../faces/areas.js';
import { areShort } from '../../faces/art.js';
import { markedKeyword } from '../../../deck/keywords.js';
import { hasPassages } from '../../faces/long-captions.js';
import { lookOf } from '../../faces/look.js';
import { faceText } from '../../faces/text.js';
import type { DesignedDeck } from '../keys.js';
import { sidesOf } from '../sides.js';
import type { Suit } from '../suits.js';

export interface Card {
  /** With its front's traits and its back's as `shows` has shared them out. */
  readonly face: Face;
  readonly suit?: Suit;
  /** Inside a box that is repeated: whose lines it is for, and which of them. */
  readonly each?: { readonly name: string; readonly at: number; readonly lines: readonly string[] };
}

export type Names = ReturnType<typeof namesFor>;

/** Such as "A) " or "(b) ". */
const MARK = /^\(?([a-z])[.)] +/i;
const DARK_SHARE = 0.7;
const letterAt = (at: number) => String.fromCharCode(65 + at);
const yesIf = (isSo: unknown) => (isSo ? 'yes' : '');

/** A design with no place for a back has none made for it. */
export function facesFor(deck: DesignedDeck, design: DeckDesign): (face: Face) => Face {
  const hasBack = namesIn(design).some(({ name }) => {
    const source = design.sourceOf(name);
    return source?.builtIn === 'back' && !source.isHeading;
  });
  return memoize((face: Face): Face => {
    if (!hasBack && deck.cards.shows === 'both') return face;
    const { front, back } = sidesOf(face, deck);
    return {
      ...front,
      written: front.choices.length > 0 ? face.written : undefined,
      back:
        back &&
        (faceText(back, { ...deck, case: back.choices === face.choices ? deck.case : undefined })
          .text ||
          undefined),
      backCaption: back?.caption,
      backPicture: back?.picture,
    };
  });
}

/** `faces` are the whole set's, and `side` says whose words the facts about the set are of. */
export function namesFor(
  deck: DesignedDeck,
  design: DeckDesign,
  faces: readonly Face[],
  side: 'front' | 'back',
  size: Size,
  theme: Theme,
) {
  const seen = side === 'front' ? faces : faces.flatMap(backAsFace);
  const worded = seen.filter(({ choices }) => choices[0]);
  const facts = {
    // One Chinese character is a word, and its reading belongs right under it.
    areLetters:
      areShort(seen) && !isMostly(worded, ({ choices }) => /\p{sc=Han}/u.test(choices.join())),
    arePassages: hasPassages(seen),
    areKeywords: side === 'front' && faces.every((face) => !face.caption || markedKeyword(face)),
    areGroups: groupsOf(deck).names.length > 1,
  };
  const deckColour = deck.colour ?? USUAL_COLOURS.deck;
  const isLettered = namesIn(design).some(
    ({ name }) => design.sourceOf(name)?.builtIn === 'option letter',
  );

  const linesOf = (text: string): string[] => {
    const lines = text ? text.split('\n') : [];
    const isMarked = (line: string, at: number) =>
      MARK.exec(line)?.[1]?.toUpperCase() === letterAt(at);
    return isLettered && lines[1] && lines.every(isMarked)
      ? lines.map((line) => line.replace(MARK, ''))
      : lines;
  };
  const optionOf = ({ face, each }: Card) => {
    const lines = each?.lines ?? linesOf(face.caption ?? '');
    const at = each?.at ?? answerAmong(lines, face.back ?? '');
    return lines[1] && at >= 0 && at < 26 ? letterAt(at) : '';
  };
  const worked: { [Name in BuiltInName]?: (card: Card) => string | undefined } = {
    letter: ({ face }) => faceText(face, deck).text,
    value: ({ face: { value } }) => (value === undefined ? '' : theme.words.number(value)),
    colour({ face }) {
      const { colour, isVowel } = groupsOf(deck).styleOf(face);
      // One group alone tells nothing apart, so it doesn't overrule the deck's colour.
      const isPicked = !face.colour && Object.keys(deck.colours).length === 0;
      const own = isPicked && deck.colour && groupsOf(deck).names.length < 2 ? undefined : colour;
      return own ?? (isVowel ? USUAL_COLOURS.vowel : deckColour);
    },
    'deck name': () => deck.name,
    'deck colour': () => deckColour,
    'group symbol': ({ face }) => lookOf(face, deck, theme).symbol,
    'suit symbol': ({ suit }) => suit,
    'vowel star': ({ face }) => lookOf(face, deck, theme).vowelSymbol,
    'option letter': optionOf,
    'marked keyword': ({ face }) => (facts.areKeywords ? markedKeyword(face) : ''),
    'picture file': ({ face }) =>
      yesIf(
        deck.pictures.get((side === 'front' ? face.picture : face.backPicture) ?? '')?.kind ===
          'photo',
      ),
    'wide card': () => yesIf(isWide(size)),
    'single letters': () => yesIf(facts.areLetters),
    'long captions': () => yesIf(facts.arePassages),
    'several groups': () => yesIf(facts.areGroups),
  };
  const readerOf = memoize((name: string): ((card: Card) => string | undefined) => {
    const source = design.sourceOf(name);
    // Under its own heading, even a front with a slash in it is printed as it stands.
    if (source?.builtIn === 'letter' && source.isHeading)
      return (card) =>
        card.face.written ? inCase(card.face.written, deck) : worked.letter?.(card);
    return (source?.builtIn && worked[source.builtIn]) ?? (({ face }) => cellOf(face, source));
  });
  const textOf = (name: string, card: Card): string => {
    const { each } = card;
    const isLine = each && readerKey(design, each.name) === readerKey(design, name);
    return (isLine ? each.lines[each.at] : readerOf(name)(card)) ?? '';
  };
  return {
    textOf,
    linesOf,
    arePassages: facts.arePassages,
    usualColour: (card: Card) => worked.colour?.(card) ?? deckColour,
  };
}

/** Which line it is, if only one. Capitals count only where they tell two lines apart. */
function answerAmong(lines: readonly string[], answer: string): number {
  const forms = [answer, answer.replace(MARK, '')];
  const [only = -1] = [String, (text: string) => text.toLowerCase()].flatMap((fold) => {
    const found = [...lines.keys()].filter((at) => forms.map(fold).includes(fold(lines[at] ?? '')));
    return found.length === 1 ? found : [];
  });
  return only;
}

function readerKey({ sourceOf }: DeckDesign, name: string) {
  const source = sourceOf(name);
  return source?.field ?? source?.builtIn;
}

function backAsFace({ back, backCaption: caption, backPicture: picture, place }: Face): Face[] {
  return (back ?? caption ?? picture)
    ? [{ choices: back ? [back] : [], caption, picture, count: 1, place }]
    : [];
}

export const shadesOf = memoize((colour: string) => {
  const { pale = colour, mid: light = colour, strong } = hueFrom(colour);
  const dark = hexColour(channelsOf(strong).map((channel) => Math.round(channel * DARK_SHARE)));
  return { pale, light, dark };
}, 1000);
