// Walks through XML without building a tree, which for a large sheet would fill the memory.
import { decodeXML } from 'entities/decode';
import { Parser } from 'saxen';
import type { Place } from '../../../base/diagnostics.js';
import { checkLimit } from '../../../base/limits.js';

/** Gives an attribute by its name, under any prefix. */
export type Attribute = (name: string) => string | undefined;

interface Visitor {
  /** `text` is what stood just before it. Giving `skip` passes over it and all that it holds. */
  open?(tag: string, attribute: Attribute, text: string): 'skip' | void;
  /** `text` is what the element held after its last child. Giving `true` ends the walk. */
  close?(tag: string, text: string): boolean | void;
}

export function walkXml(xml: string, visitor: Visitor): void {
  const parser = new Parser();
  let text = '';
  let skipped = 0;
  parser.on('text', (part) => (text += part.includes('&') ? decodeXML(part) : part));
  parser.on('cdata', (part) => (text += part));
  parser.on('openTag', (tag, attributes) => {
    const before = text;
    text = '';
    const attribute: Attribute = (name) => {
      const all = attributes();
      const value =
        all[name] ?? all[Object.keys(all).find((key) => unprefixed(key) === name) ?? ''];
      return value?.includes('&') ? decodeXML(value) : value;
    };
    if (skipped > 0 || visitor.open?.(unprefixed(tag), attribute, before) === 'skip') skipped++;
  });
  parser.on('closeTag', (tag) => {
    if (skipped > 0) skipped--;
    else if (visitor.close?.(unprefixed(tag), text) === true) parser.stop();
    text = '';
  });
  parser.parse(xml);
}

function unprefixed(tag: string): string {
  return tag.slice(tag.indexOf(':') + 1);
}

export function isOn(attribute: string | undefined): boolean {
  return attribute === '1' || attribute === 'true' || attribute === 'on';
}

/** Counting them takes a tenth of the time of walking them. */
export function checkTags(xml: string, place: Place): void {
  let tags = 0;
  for (let at = xml.indexOf('<'); at >= 0; at = xml.indexOf('<', at + 1)) tags++;
  checkLimit('tags', tags, place);
}
