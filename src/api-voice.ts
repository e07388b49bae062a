// To a program a setting is a key, and a refusal is a LetterdeckError.
import { Refusal } from './base/findings.js';
import { faultText, type Voice } from './base/voice.js';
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

export function errorOf({ code, faults }: Refusal, voice: Voice): LetterdeckError {
  return new LetterdeckError(
    code,
    faults.map((fault) => faultText(fault, voice)),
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
