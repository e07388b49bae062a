// In the terminal a setting is a flag, and a list is counted from 1.
import type { Voice } from '../base/voice.js';
import { FLAG_KEYS } from './flag-keys.js';

export const TERMINAL_VOICE: Voice = {
  setting({ setting, value }) {
    const key = FLAG_KEYS.find(({ name }) => name === setting);
    const flag = key?.plainFlag ?? key?.flag ?? setting;
    return value === undefined ? `--${flag}` : `--${flag} ${[value].flat().join(',')}`;
  },
  tip: ({ command, does }) => `; \`letterdeck ${command}\` ${does}`,
  path: (path) =>
    path
      .map((step, at) => {
        if (typeof step === 'number') return `, item ${step + 1}`;
        return (typeof path[at - 1] === 'number' ? ', ' : '.') + String(step);
      })
      .join('')
      .slice(1),
};
