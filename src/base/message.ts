// Words for people in which settings are left as data, so that each host can name them its own way.

/** A deck's key, such as `cards.size`, or an option, such as `columns`; and a value to give it. */
export interface Setting {
  readonly setting: string;
  readonly value?: string | number | readonly string[];
}

/** A command that would help, for hosts that have commands. */
export interface Tip {
  readonly command: string;
  readonly does: string;
}

export type MessagePart = string | Setting | Tip;
export type Message = MessagePart | readonly MessagePart[];

export function setting(name: string, value?: Setting['value']): Setting {
  return { setting: name, value };
}

/** phrase`use a smaller ${setting('print.margin')}` */
export function msg(words: TemplateStringsArray, ...inserts: (Message | number)[]): Message {
  return words.flatMap((text, at) => {
    const insert = inserts[at] ?? [];
    return [text, typeof insert === 'number' ? String(insert) : insert].flat();
  });
}
