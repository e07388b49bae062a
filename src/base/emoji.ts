// Emoji in users' text.

/** Most text has nothing so high, and is spared the pattern below, which is slow to compile. */
const MAY_BE_EMOJI = /[\u203c-\u3299\u{1f000}-\u{1faff}]/u;
const PART = String.raw`\p{Extended_Pictographic}\ufe0f?\p{Emoji_Modifier}?`;
/** Two letters of a country's code, or a black flag with a region's code in unseen tags. */
const FLAG = String.raw`\p{Regional_Indicator}{2}|\u{1f3f4}[\u{e0020}-\u{e007e}]+\u{e007f}`;
let pattern: RegExp | undefined;

/** Text and whole emoji in turn, starting and ending with text, which may be empty. */
export function aroundEmoji(text: string): string[] {
  if (!MAY_BE_EMOJI.test(text)) return [text];
  pattern ??= RegExp(String.raw`(${FLAG}|${PART}(?:\u200d${PART})*|[\d#*]\ufe0f?\u20e3)`, 'u');
  return text.split(pattern);
}

export function emojiIn(text: string): string[] {
  return aroundEmoji(text).filter((_, at) => at % 2 === 1);
}

export function isEmoji(text: string): boolean {
  return emojiIn(text)[0] === text;
}
