// Which way a text runs, and the unseen marks that say so. Users' text is cleaned of those marks.

const RIGHT_TO_LEFT_MARK = '\u200f';
const LEFT_TO_RIGHT_MARK = '\u200e';

export function hasRightToLeft(text: string): boolean {
  return /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(
    text,
  );
}

/** Makes a text run from the right, whatever it starts with. */
export function fromRight(text: string): string {
  return text.startsWith(RIGHT_TO_LEFT_MARK) ? text : RIGHT_TO_LEFT_MARK + text;
}

/** Keeps a flag or a name whole and in order, inside a text that runs from the right. */
export function leftToRight(text: string): string {
  return `\u2066${text.replaceAll(' ', '\u00a0')}\u2069`;
}

/** Each of a paragraph's lines runs the way that most of its words do, or else its first, unless it has a mark. */
export function withDirectionOf(paragraph: string, lines: string[]): string[] {
  if (!hasRightToLeft(paragraph)) return lines;
  const words = paragraph.match(/[\p{L}\p{M}]+/gu) ?? [];
  const lead = 2 * words.filter(hasRightToLeft).length - words.length;
  const isFromRight =
    paragraph.startsWith(RIGHT_TO_LEFT_MARK) ||
    (lead === 0 ? hasRightToLeft(words[0] ?? '') : lead > 0);
  return lines.map((line) => (isFromRight ? fromRight(line) : LEFT_TO_RIGHT_MARK + line));
}

export function withoutDirectionMarks(text: string): string {
  return text.replace(/[\u200e\u200f\u2066\u2069]/g, '');
}
