import * as field from '../../settings/fields.js';
import { key } from '../../settings/keys.js';

// prettier-ignore
export const SPELL_KEYS = {
  sounds: key(field.yesOrNo().default(false), 'A square for each sound: ship has three', {
    flag: 'sounds', label: 'A square for each sound', panel: 'look',
    alsoWhen: ({ allFaces }) => allFaces.some(({ parting, sounds }) => parting && sounds),
  }),
  word: key(field.oneOf(['show', 'faint', 'hide']).default('show'), 'show, faint to trace, or hide with the tiles shuffled', {
    flag: 'word', label: 'The word on its mat', panel: 'look', valueLabels: { show: 'Shown', faint: 'To trace', hide: 'Hidden' },
  }),
};

export const SPELL_WORDS = {
  spellHelp:
    'Say the word slowly, and touch a square for each sound or letter. Put the tiles on the squares in order, then run a finger under them and read the word.',
  kitMats: { one: '{count} spelling mat, with tiles', other: '{count} spelling mats, with tiles' },
} as const;
