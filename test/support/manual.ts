// Finds the examples in the manual, wherever they stand.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { ROOT } from './print.js';

export const MANUAL = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];

export const PAGES = [...MANUAL, 'CHANGELOG.md'];

export const read = (page) => readFileSync(join(ROOT, page), 'utf8');

const EXTENSIONS = { yaml: '.yaml', json: '.json', csv: '.csv', text: '.txt', ts: '.ts' };

/**
 * Each block of code, whose `kind` is its language, and each span, whose `kind` is `inline`.
 * A block's `file` is the last file of its kind that the paragraph before it names.
 */
export function examplesIn(page) {
  const examples = [];
  let spans = [];
  void marked.walkTokens(marked.lexer(read(page)), ({ type, lang: kind = '', text }) => {
    if (type === 'codespan') {
      spans.push(text);
      examples.push({ page, kind: 'inline', text: text.replaceAll('\n', ' ') });
    }
    if (type === 'code') {
      const file = spans.findLast(
        (span) => /^[\w/-]+\.\w+$/.test(span) && span.endsWith(EXTENSIONS[kind]),
      );
      examples.push({ page, kind, text: `${text}\n`, file });
    }
    if (['code', 'paragraph', 'heading'].includes(type)) spans = [];
  });
  return examples;
}
