import * as field from '../../settings/fields.js';
import { key } from '../../settings/keys.js';

/** On smaller letters, the strokes' numbers would be under 6 pt. */
export const LEAST_HEIGHT = 10;

// prettier-ignore
export const TRACE_KEYS = {
  layout: key(field.oneOf(['rows', 'pages', 'cards']).optional(), 'rows, pages or cards; pages for a class list', {
    flag: 'tracing', label: 'Tracing as', panel: 'look', isFirst: true,
    valueLabels: { '': 'Automatic', rows: 'A row each', pages: 'A page each', cards: 'Cards to wipe' },
  }),
  height: key(field.length(LEAST_HEIGHT, 100).optional(), 'Of a capital, such as 20mm; to suit unless set', {
    flag: 'letter-height', label: 'Height of the letters', panel: 'look', widget: 'length',
    choices: ['', '10mm', '12mm', '15mm', '20mm', '25mm', '30mm', '40mm'],
  }),
};

export const TRACE_WORDS = {
  trace: 'tracing',
  traceHelp:
    'Start at the big dot, and follow the arrows. Trace the dots, and then write it yourself.',
} as const;
