import { Lexer, isAlias, isMap, isNode, isScalar, isSeq, parseAllDocuments } from 'yaml';
import type { Document } from 'yaml';
import { DiagnosticError, deckError, errorAt, type Place } from '../../base/diagnostics.js';
import { quote } from '../../base/format.js';
import { LIMITS, checkLimit } from '../../base/limits.js';
import { placeFinder, type Tree } from './tree.js';

const INDENT = 'indent with spaces, the same for each line of a section';
const QUOTE_SIGNS =
  'put quotes round a sign such as "?", "*", "!", "&" or "#", and round text with a colon';

export function parseTree(text: string, file: Place): Tree {
  checkBulk(text, file);
  const placeAt = placeFinder(text, file);
  // The core schema keeps N, Y and NO as text, even under a %YAML 1.1 line.
  // Pasted text brings non-breaking spaces, which YAML doesn't count as spaces.
  const options = { schema: 'core', uniqueKeys: false, prettyErrors: false };
  const documents = parseAllDocuments(text.replaceAll('\u00a0', ' '), options);
  const errors = documents.flatMap((document) => document.errors);
  // The parser gives up on very deep nesting, and the tree that it leaves shows how deep.
  if (errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION'))
    for (const document of documents) convert(document, placeAt);
  if (errors.length > 0) {
    const hasTabIndent = /^\t/m.test(text);
    const byLine = new Map(errors.toReversed().map((error) => [placeAt(error.pos[0]).line, error]));
    const located = [...byLine.values()].toReversed().map(({ pos, message, code }) => {
      const hint = /INDENT/.test(code) || hasTabIndent ? INDENT : QUOTE_SIGNS;
      const cause = `this is not valid YAML: ${message.slice(0, 120)}`;
      return errorAt('syntax', placeAt(pos[0]), cause, hint);
    });
    throw new DiagnosticError('deck', located);
  }
  const [document, second] = documents.filter(({ contents: it }) => !isScalar(it) || it.source);
  if (second) {
    const hint = 'keep one deck in a file';
    throw deckError('syntax', placeAt(second.range[0]), 'a second document starts here', hint);
  }
  return document ? convert(document, placeAt) : { kind: 'map', place: placeAt(0), entries: [] };
}

/** The parser needs seconds and hundreds of megabytes for a large file, so count first. */
function checkBulk(text: string, file: Place): void {
  const deepest = /^[ ]*(?:[-?] +){31,}|(?:[[{]\s*(?:\w+:\s*)?){31,}/m.exec(text);
  if (deepest) checkLimit('nesting', deepest[0].replace(/[^-?[{]/g, '').length, file);
  if (text.length < LIMITS.entries) return;
  let values = 0;
  let tokens = 0;
  let depth = 0;
  for (const token of new Lexer().lex(text)) {
    if (token === '[' || token === '{') checkLimit('nesting', ++depth, file);
    if (token === ']' || token === '}') depth--;
    // The lexer puts this mark before every scalar that has no quotes.
    if (token === '\u001f' || /^["'*[{]/.test(token)) values++;
    if (values <= LIMITS.entries && ++tokens <= LIMITS.entries * 8) continue;
    checkLimit('rows', text.match(/^ *- /gm)?.length ?? 0, file);
    checkLimit('entries', Math.max(values, text.match(/[:,\n]/g)?.length ?? 0), file);
  }
}

function convert(document: Document, placeAt: (offset: number) => Place): Tree {
  let entries = 0;
  let aliases = 0;
  const visit = (node: unknown, depth: number, parentPlace: Place): Tree => {
    const place = isNode(node) && node.range ? placeAt(node.range[0]) : parentPlace;
    checkLimit('nesting', depth, place);
    checkLimit('entries', ++entries, place);
    if (isAlias(node)) {
      checkLimit('aliases', ++aliases, place);
      const target = node.resolve(document);
      if (!target) {
        const message = `${quote(`*${node.source}`)} refers to nothing`;
        throw deckError('syntax', place, message, QUOTE_SIGNS);
      }
      return visit(target, depth, place);
    }
    const child = (item: unknown) => visit(item, depth + 1, place);
    if (isSeq(node)) return { kind: 'list', place, items: node.items.map(child) };
    if (isMap(node)) {
      const pairs = node.items.map((pair) => {
        const key = child(pair.key);
        if (key.kind !== 'scalar' || key.text === '')
          throw deckError('syntax', key.place, 'a key must be plain text', QUOTE_SIGNS);
        return { key: key.text, place: key.place, value: visit(pair.value, depth + 1, key.place) };
      });
      return { kind: 'map', place, entries: pairs };
    }
    if (!isScalar(node)) return { kind: 'scalar', place, value: null, text: '' };
    if (node.tag?.startsWith('!')) {
      const message = `YAML takes ${quote(node.tag)} for a tag, not for text`;
      throw deckError('syntax', place, message, QUOTE_SIGNS);
    }
    return { kind: 'scalar', place, value: node.value, text: node.source ?? '' };
  };
  return visit(document.contents, 0, placeAt(0));
}
