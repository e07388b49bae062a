// Takes HTML, Markdown and Anki's codes out of a cell. Signs that only look like them stay: <sh> is
// a grapheme, _a_ a word with gaps, and 2*3*4 a sum.
import { decodeHTMLStrict } from 'entities/decode';
import { cleanLines, superOrSubscript } from '../../base/text.js';

/** No face is nearly this long, and the patterns below are slow on much more. */
const LONGEST = 2_000;

const TAG = /<(\/?)([a-z][a-z\d]*)(\s[^<>]*|\/)?>/gi;
const STYLES = /^(b|i|u|em|strong|span|div|p|li)$/i;
const BREAKS = /^(br|hr|div|p|li|h\d|tr)$/i;
const TABLE = /^(table|thead|tbody|tr)$/i;

/** Each stands for its first group. */
const WRAPPERS = [
  /\[sound:[^\]]*\]()/g,
  /\{\{c\d+::(.*?)(?:::[^{}]*)?\}\}/g,
  /(?<!!)\[([^[\]]+)\]\([^()]*\)/g,
  /\[\[(?:[^[\]|]*\|)?([^[\]]+)\]\]/g,
  /`+([^`]+)`+/g,
  /~~([^~]+)~~/g,
  /\*{2,3}([^\s*](?:[^*]*[^\s*])?)\*{2,3}/g,
  /(?<![\p{L}\p{N}*\\])\*([^\s*](?:[^*]*[^\s*\\])?)\*(?![\p{L}\p{N}*])/gu,
  /(?<![\p{L}\p{N}_\\])_{1,2}([^\s_][^_]+[^\s_\\])_{1,2}(?![\p{L}\p{N}_])/gu,
  /\\([*_`|#[\]])/g,
];

/** A picture is more than markup, so only the person can leave one out. */
export function withoutMarkup(text: string, pictures?: 'keep pictures'): string {
  if (text.length > LONGEST || !/[<&[{`~*_\\]/.test(text)) return text;
  const shown = text
    .replace(/<(rt|rp|style|script)\b[^<>]*>.*?(<\/\1>|(?=<\/ruby>))/gi, '')
    .replace(/<(sup|sub)>([^<>]*)<\/\1>/gi, (_, tag: string, inner: string) =>
      superOrSubscript(inner, /p/i.test(tag)),
    )
    .replace(/!\[[^[\]]*\]\([^()]*\)|<img\s[^<>]*>/gi, pictures ? '![](picture)' : '');
  const bare = WRAPPERS.reduce((left, wrapper) => left.replace(wrapper, '$1'), withoutTags(shown));
  return cleanLines(decodeHTMLStrict(bare));
}

/** A tag shows itself by being closed, having attributes, styling a word, or being a line break. */
function withoutTags(text: string): string {
  const lower = text.toLowerCase();
  return text.replace(
    TAG,
    (tag, closing: string, name: string, rest: string | undefined, at: number) => {
      const isClosed = closing || TABLE.test(name) || lower.includes(`</${name.toLowerCase()}>`);
      const opensWord = STYLES.test(name) && /^\p{L}/u.test(text.slice(at + tag.length));
      const isBreak = /^[bh]r$/i.test(name) && tag !== text;
      if (!isClosed && !opensWord && !isBreak && !/=|\/$/.test(rest ?? '')) return tag;
      return BREAKS.test(name) ? '\n' : /^t[dh]$/i.test(name) ? ' ' : '';
    },
  );
}
