// An Anki export opens with lines such as `#separator:tab` and `#deck column:1`.

const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);

/** `ownColumns` are those, counted from 1, that Anki adds for itself. */
export function ankiPreamble(text: string): { separator?: string; ownColumns: Set<number> } {
  const [preamble = ''] = /^(#[a-z ]+:.*\n){1,20}/.exec(text) ?? [];
  const name = /^#separator:(\w+)/m.exec(preamble)?.[1] ?? '';
  const columns = preamble.match(/(?<=^#(?:guid|notetype|deck|tags) column:)\d+/gm) ?? [];
  return {
    separator: SEPARATORS.get(name.toLowerCase()),
    ownColumns: new Set(columns.map(Number)),
  };
}
