// An Anki export opens with lines such as `#separator:tab` and `#deck column:1`.

const LINES = /^(#(separator|html|columns|tags|deck|notetype|if matches|\w+ column):.*\n)+/;
const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);

export function ankiHeader(text: string) {
  const [header] = LINES.exec(text) ?? [];
  if (!header) return undefined;
  const valueOf = (key: string) => RegExp(`^#${key}:(.+)`, 'm').exec(header)?.[1];
  const separator = valueOf('separator') ?? '';
  const html = valueOf('html')?.trim().toLowerCase();
  const row = header.split('\n').findIndex((line) => line.startsWith('#columns:')) + 1;
  return {
    /** The same text with the header emptied, but for its names of the columns. */
    text: header.replace(/^#columns:|^#.*/gm, '') + text.slice(header.length),
    about: { origin: 'anki', header: row || 'none', hasMarkup: html ? html === 'true' : undefined },
    separator: SEPARATORS.get(separator.trim().toLowerCase()) ?? /^.$/.exec(separator)?.[0],
    /** Those, counted from 1, that Anki adds for itself. */
    ownColumns: (header.match(/(?<= column:)\d+/g) ?? []).map(Number),
  } as const;
}
