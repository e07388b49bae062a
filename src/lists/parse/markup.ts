// Takes HTML, Markdown and Anki's codes out of a cell. Signs that only look like them stay: <sh> is
// a grapheme, _a_ a word with gaps, and 2*3*4 a sum.
import { decodeHTMLStrict } from 'entities/decode';
import { cleanLines, superOrSubscript } from '../../base/text.js';

/** Nothing that is printed is nearly this long, and the patterns below are slow on much more. */
export const LONGEST = 5_000;

const TAG = /<(\/?)([a-z][a-z\d]*)(\s[^<>]*|\/)?>/gi;
const STYLES = /^(b|i|u|em|strong|span|div|p|li)$/i;
const BREAKS = /^(br|hr|div|p|li|h\d|tr)$/i;
const TABLE = /^(table|thead|tbody|tr)$/i;
/** Such as `<\b>`, `</ b>` or `</b`. */
const MISTYPED = /<(?: *[\\/] *(b|i|u|em|strong|span|div|p|br|su[bp])\b *>?|(b|i|u|br)\\>)/gi;

/** Each stands for its first group. */
const MARKDOWN = [
  /(?<!!)\[([^[\]]+)\]\([^()]*\)/g,
  /\[\[(?:[^[\]|]*\|)?([^[\]]+)\]\]/g,
  /`+([^`]+)`+/g,
  /~~([^~]+)~~/g,
  /\*{2,3}([^\s*](?:[^*]*[^\s*])?)\*{2,3}/g,
  /(?<![\p{L}\p{N}*\\])\*([^\s*](?:[^*]*[^\s*\\])?)\*(?![\p{L}\p{N}*])/gu,
  /(?<![\p{L}\p{N}_\\])_{1,2}([^\s_][^_]+[^\s_\\])_{1,2}(?![\p{L}\p{N}_])/gu,
  /\\([*_`|#[\]])/g,
];

const PICTURE = '![](picture)';

/** Markdown may have HTML in it. What says more than a look is left: pictures, ruby and Anki's gaps. */
export function withoutStyles(text: string, markup: 'html' | 'markdown'): string {
  if (text.length > LONGEST || !/[<&[`~*_\\]/.test(text)) return text;
  const shown = text
    .replace(MISTYPED, '</$1$2>')
    .replace(/<(rp|style|script)\b[^<>]*>.*?<\/\1>|\[sound:[^\]]*\]/gi, '')
    .replace(/<(sup|sub)>([^<>]*)<\/\1>/gi, (_, tag: string, inner: string) =>
      superOrSubscript(inner, /p/i.test(tag)),
    )
    .replace(/!\[[^[\]]*\]\([^()]*\)|<img\s[^<>]*>/gi, PICTURE);
  const wrappers = markup === 'markdown' ? MARKDOWN : [];
  const bare = wrappers.reduce((left, wrapper) => left.replace(wrapper, '$1'), withoutTags(shown));
  return cleanLines(decodeHTMLStrict(bare));
}

/** What only the person can leave out: a picture that isn't in the file, and a `\n` for a new line. */
export function withoutCodes(text: string): string {
  return cleanLines(text.replaceAll(PICTURE, '').replace(/(?<=\S) *(\\r)?\\n/g, '\n'));
}

/** A tag shows itself by being closed, having attributes, styling a word, or being a line break. */
function withoutTags(text: string): string {
  const lower = text.toLowerCase();
  const opened = new Set<string>();
  return text.replace(
    TAG,
    (tag, closing: string, name: string, rest: string | undefined, at: number) => {
      if (/^(ruby|rt)$/i.test(name)) return `<${closing}${name.toLowerCase()}>`;
      const isClosed = closing || TABLE.test(name) || lower.includes(`</${name.toLowerCase()}>`);
      // People also close one by writing it again.
      if (STYLES.test(name) && /^\p{L}/u.test(text.slice(at + tag.length))) opened.add(name);
      const isBreak = /^[bh]r$/i.test(name) && tag !== text;
      if (!isClosed && !opened.has(name) && !isBreak && !/=|\/$/.test(rest ?? '')) return tag;
      return BREAKS.test(name) ? '\n' : /^t[dh]$/i.test(name) ? ' ' : '';
    },
  );
}
