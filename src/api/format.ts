// To a program a setting is a key, and a refusal is a LetterdeckError.
import { DiagnosticError } from '../base/diagnostics.js';
import { diagnosticParts, readingLines, type Formatter } from '../base/render-diagnostics.js';
import { LetterdeckError } from './errors.js';

export const API_FORMAT: Formatter = {
  setting: ({ setting, value }) =>
    value === undefined ? setting : `${setting}: ${JSON.stringify(value)}`,
  tip: () => '',
  path: (path) =>
    path
      .map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`))
      .join('')
      .slice(1),
};

export function errorOf(
  { code, faults, readings }: DiagnosticError,
  format: Formatter,
): LetterdeckError {
  const texts = faults.map((fault) => diagnosticParts(fault, format));
  const last = texts.at(-1);
  if (last) last.message += readingLines(readings, format);
  return new LetterdeckError(
    code,
    texts,
    readings.map(({ options, ...rest }) => ({
      options: Object.fromEntries(options.map(({ setting, value }) => [setting, value])),
      ...rest,
    })),
  );
}

export async function withPublicErrors<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof DiagnosticError)) throw error;
    throw errorOf(error, API_FORMAT);
  }
}
