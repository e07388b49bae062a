import { createScanner, parseTree as parseJson, printParseErrorCode } from 'jsonc-parser';
import type { Node, ParseError } from 'jsonc-parser';
import { deckError, type Place } from '../../base/diagnostics.js';
import { checkLimit } from '../../base/limits.js';
import { placeFinder, type Tree } from './tree.js';

/** Comments and trailing commas are allowed, since people edit these files by hand. */
export function parseTree(text: string, file: Place): Tree {
  checkBulk(text, file);
  const placeAt = placeFinder(text, file);
  const errors: ParseError[] = [];
  const root = parseJson(text, errors, { allowTrailingComma: true });
  // Later errors mostly follow from the first.
  const [error] = errors;
  if (error || !root) {
    const code = error ? printParseErrorCode(error.error) : 'it is empty';
    const cause = code.replace(/\B[A-Z]/g, ' $&').toLowerCase();
    const hint = 'put straight "double quotes" round keys and text, and commas between items';
    const message = `this is not valid JSON: ${cause}`;
    throw deckError('syntax', placeAt(error?.offset ?? 0), message, hint);
  }
  const convert = (node: Node): Tree => {
    const place = placeAt(node.offset);
    const children = node.children ?? [];
    if (node.type === 'array') return { kind: 'list', place, items: children.map(convert) };
    if (node.type === 'object') {
      const entries = children.flatMap(({ children: [key, value] = [] }) =>
        key && value
          ? { key: String(key.value), place: placeAt(key.offset), value: convert(value) }
          : [],
      );
      return { kind: 'map', place, entries };
    }
    const value: unknown = node.value;
    const written =
      typeof value === 'string' ? value : text.slice(node.offset, node.offset + node.length);
    return { kind: 'scalar', place, value, text: value === null ? '' : written };
  };
  return convert(root);
}

/** The parser recurses, and holds a node for everything, so measure first. */
function checkBulk(text: string, file: Place): void {
  const scanner = createScanner(text, true);
  let entries = 0;
  let depth = 0;
  let deepest = 0;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const first = text[scanner.getTokenOffset()] ?? ',';
    if ('[{'.includes(first)) deepest = Math.max(deepest, ++depth);
    if (']}'.includes(first)) depth = Math.max(0, depth - 1);
    else if (!',:'.includes(first)) entries++;
  }
  checkLimit('nesting', deepest, file);
  checkLimit('entries', entries, file);
}
