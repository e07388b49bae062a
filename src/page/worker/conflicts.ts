// Where a setting can't go with a cutting machine, a button drops either.
import { setting, type Diagnostic } from '../../base/diagnostics.js';
import { CUTTER } from '../model/deck.js';

export function withDropping(error: Diagnostic): Diagnostic {
  const byKey = new Map(error.fixes.map((fix) => [fix.key, fix]));
  // A size that is too large is to be changed, and not dropped.
  const isEither =
    error.code === 'conflict' || error.fixes.every(({ key, value }) => key === CUTTER || value);
  if (!byKey.has(CUTTER) || !isEither) return error;
  const fixes = Array.from(byKey, ([key, { value = '' }]) => setting(key, value));
  const hint = fixes.flatMap((fix, at) => [at === 0 ? 'choose ' : ' or ', fix]);
  return { ...error, hints: [hint], fixes };
}
