// The {names} in a card's design, each of which stands for something of the card's own.
import { cleanText } from './text.js';

/** Text as it stands, or a name. */
export type Part = string | { readonly name: string };

/** A name, and what a design takes it for. A `cell` is only tested, or is part of a picture's name. */
export interface NameUse {
  readonly name: string;
  readonly as: 'text' | 'picture' | 'colour' | 'cell';
}

// prettier-ignore
export const ROLE_NAMES = ['letter', 'caption', 'picture', 'back', 'backCaption', 'backPicture', 'value', 'count', 'group', 'colour'] as const;

/** What is worked out for a card. Each is two words, so that a heading is seldom taken for one. */
// prettier-ignore
export const DERIVED_NAMES = ['deck name', 'deck colour', 'group symbol', 'suit symbol', 'vowel star', 'option letter', 'marked keyword',
  'picture file', 'wide card', 'single letters', 'long captions', 'several groups'] as const;

export type RoleName = (typeof ROLE_NAMES)[number];
export type BuiltInName = RoleName | (typeof DERIVED_NAMES)[number];

/** Gives nothing where a brace is left open, or is empty. */
export function partsIn(written: string): Part[] | undefined {
  const parts = written
    .split(/(\{\{|\}\}|\{[^{}]*\})/)
    .flatMap((part, at): (Part | undefined)[] => {
      if (at % 2 === 0) return part.includes('{') ? [undefined] : part ? [part] : [];
      if (part === '{{' || part === '}}') return [part.charAt(0)];
      const name = cleanText(part.slice(1, -1));
      return [name ? { name } : undefined];
    });
  return parts.every((part) => part !== undefined) ? parts : undefined;
}

/** The name, where there is nothing else. */
export function soleName([first, second]: readonly Part[]): string | undefined {
  return typeof first === 'object' && second === undefined ? first.name : undefined;
}

export function filledIn(parts: readonly Part[], textOf: (name: string) => string): string {
  return parts.reduce<string>(
    (all, part) => all + (typeof part === 'string' ? part : textOf(part.name)),
    '',
  );
}

/** Case and spaces don't count. */
export function nameKey(name: string): string {
  return name.toLowerCase().replace(/\s/g, '').replace('color', 'colour');
}

const BUILT_IN = new Map([...ROLE_NAMES, ...DERIVED_NAMES].map((name) => [nameKey(name), name]));

export function builtInName(name: string): BuiltInName | undefined {
  return BUILT_IN.get(nameKey(name));
}
