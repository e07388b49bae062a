// In the terminal a setting is a flag if it has one, and a list is counted from 1.
import type { Setting } from '../base/diagnostics.js';
import type { Formatter } from '../base/render-diagnostics.js';
import { KEYS } from '../engine/index.js';

/** The words that give a setting on the command line. */
export function flagWords({ key: name, value }: Setting): string[] {
  const key = KEYS.find((one) => one.name === name);
  const flag = `--${key?.flag ?? name}`;
  if (value === undefined) return [flag];
  const text = [value].flat().join(',');
  return /^-\D/.test(text) ? [`${flag}=${text}`] : [flag, text];
}

/** Quoted where a shell would take it apart, or run it. */
export function shellWord(word: string): string {
  if (/^[\p{L}\p{N}_.,:/=+-]+$/u.test(word)) return word;
  return /["$`!%\\]/.test(word.replace(/\\(?=\w)/g, ''))
    ? `'${word.replaceAll("'", `'\\''`)}'`
    : `"${word}"`;
}

function settingText(setting: Setting): string {
  const hasNoFlag = KEYS.some(({ name, flag }) => name === setting.key && !flag);
  return hasNoFlag
    ? `"${setting.key}" in a deck file`
    : flagWords(setting).map(shellWord).join(' ');
}

export const TERMINAL_FORMAT: Formatter = {
  setting: settingText,
  hasCommands: true,
  path: (path) =>
    path
      .map((step, at) => {
        if (typeof step === 'number') return `, item ${step + 1}`;
        return (typeof path[at - 1] === 'number' ? ', ' : '.') + String(step);
      })
      .join('')
      .slice(1),
};
