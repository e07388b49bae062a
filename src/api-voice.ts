// To a program a setting is a key, and a refusal is a LetterdeckError.
import { Refusal } from './base/findings.js';
import { faultText, readingLines, type Voice } from './base/voice.js';
import { LetterdeckError } from './errors.js';

export const PROGRAM_VOICE: Voice = {
  setting: ({ setting, value }) =>
    value === undefined ? setting : `${setting}: ${JSON.stringify(value)}`,
  tip: () => '',
  path: (path) =>
    path
      .map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`))
      .join('')
      .slice(1),
};

export function errorOf({ code, faults, readings }: Refusal, voice: Voice): LetterdeckError {
  const texts = faults.map((fault) => faultText(fault, voice));
  const last = texts.at(-1);
  if (last) last.message += readingLines(readings, voice);
  return new LetterdeckError(
    code,
    texts,
    readings.map(({ options, ...rest }) => ({
      options: Object.fromEntries(options.map(({ setting, value }) => [setting, value])),
      ...rest,
    })),
  );
}

export async function publicly<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw errorOf(error, PROGRAM_VOICE);
  }
}
