// To a program a setting is a key, and a refusal is a LetterdeckError.
import { DiagnosticError } from '../base/diagnostics.js';
import { faultsOf, type Formatter } from '../base/render-diagnostics.js';
import { LetterdeckError } from './errors.js';

export const API_FORMAT: Formatter = {
  setting: ({ key, value }) => (value === undefined ? key : `${key}: ${JSON.stringify(value)}`),
  hasCommands: false,
  path: (path) =>
    path
      .map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`))
      .join('')
      .slice(1),
};

export async function withPublicErrors<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof DiagnosticError)) throw error;
    const readings = error.readings.map(({ options, ...rest }) => ({
      options: Object.fromEntries(options.map(({ key, value }) => [key, value])),
      ...rest,
    }));
    throw new LetterdeckError(error.kind, faultsOf(error, API_FORMAT), readings);
  }
}
