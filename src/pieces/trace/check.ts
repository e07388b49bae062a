// Refuses text that has no strokes, and says which script it is in.
import { DiagnosticError, errorAt, type Place } from '../../base/diagnostics.js';
import { formatList, quote } from '../../base/format.js';
import { untraceableIn } from './writing.js';

// prettier-ignore
const SCRIPTS = ['Arabic', 'Hebrew', 'Greek', 'Cyrillic', 'Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai',
  'Devanagari', 'Bengali', 'Gurmukhi', 'Gujarati', 'Tamil', 'Armenian', 'Georgian', 'Ethiopic'];

const FAINT = { command: `spell --word faint`, does: 'gives a word to write over, in any script' };

export function checkTraceable(words: readonly { text: string; place: Place }[]): void {
  const errors = words.flatMap(({ text, place }) => {
    const lacking = untraceableIn(text);
    if (lacking.length === 0) return [];
    const script = SCRIPTS.find((name) => new RegExp(`\\p{sc=${name}}`, 'u').test(text));
    if (script) {
      const message = `${quote(text)} is in the ${script} script, and only Latin letters can be traced`;
      return errorAt(
        'no-glyph',
        place,
        message,
        'write it in Latin letters, or take it out',
        FAINT,
      );
    }
    const message = `${quote(text)} has ${formatList(lacking.map(quote))}, which can't be traced`;
    return errorAt('no-glyph', place, message, 'write it in words, or take it out');
  });
  if (errors.length > 0) throw new DiagnosticError('deck', errors);
}
