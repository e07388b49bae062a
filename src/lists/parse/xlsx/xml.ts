// Walks through XML without building a tree, which for a large sheet would fill the memory.
import { decodeXML } from 'entities/decode';
import { Parser } from 'saxen';

/** Gives an attribute by its name. `id` is found under any prefix. */
export type Attribute = (name: string) => string | undefined;

export interface Visitor {
  open?(tag: string, attribute: Attribute): void;
  /** `text` is what the element held after its last child. Giving `true` ends the walk. */
  close?(tag: string, text: string): boolean | void;
}

export function walkXml(xml: string, visitor: Visitor): void {
  const parser = new Parser();
  let text = '';
  parser.on('text', (part) => (text += part.includes('&') ? decodeXML(part) : part));
  parser.on('cdata', (part) => (text += part));
  parser.on('openTag', (tag, attributes) => {
    text = '';
    visitor.open?.(unprefixed(tag), (name) => {
      const all = attributes();
      const prefixed = (key: string) => name === 'id' && key.endsWith(':id');
      const value = all[name] ?? all[Object.keys(all).find(prefixed) ?? ''];
      return value?.includes('&') ? decodeXML(value) : value;
    });
  });
  parser.on('closeTag', (tag) => {
    if (visitor.close?.(unprefixed(tag), text) === true) parser.stop();
    text = '';
  });
  parser.parse(xml);
}

function unprefixed(tag: string): string {
  return tag.slice(tag.indexOf(':') + 1);
}
