// Turns zod's issues into errors that a parent can act on.
import type * as z from 'zod';
import { errorAt, setting } from '../base/diagnostics.js';
import type { Code, Diagnostic, KeyPath, Locate, Message } from '../base/diagnostics.js';
import { didYouMean, formatNumber, nearestMatch, quote } from '../base/format.js';
import { overLimit } from '../base/limits.js';

type Issue = z.core.$ZodIssue;

/** Errors quote the input. A schema is used too few times to repay compiling it. */
export const PARSE_OPTIONS = { reportInput: true, jitless: true };

/** The issues must come from a parse with `PARSE_OPTIONS`. `sections` are the keys that hold keys. */
export function schemaErrors(
  issues: readonly Issue[],
  locate: Locate,
  sections: readonly PropertyKey[] = [],
  parent: KeyPath = [],
): Diagnostic[] {
  return issues.flatMap((issue): Diagnostic[] => {
    const path = [...parent, ...issue.path];
    if (issue.code === 'invalid_union')
      return schemaErrors(bestBranch(issue.errors), locate, sections, path);
    if (issue.code === 'unrecognized_keys') {
      const known = [...issue.message.split(', '), ...(path.length === 0 ? ['letters'] : [])];
      return issue.keys.map((key) => {
        const others = known.filter((one) => one !== key);
        const hint = issue.message ? didYouMean(key, others) : 'this section has no keys: write {}';
        return errorAt('unknown-name', locate([...path, key], 'key'), 'unknown key', hint);
      });
    }
    const isCustom = issue.code === 'custom';
    const [code, message] = isCustom ? (['invalid', issue.message] as const) : problemOf(issue);
    const hint = isCustom ? ownHintOf(issue) : hintOf(issue);
    const key = path.slice(0, sections.includes(path[0] ?? '') ? 2 : 1);
    const error = errorAt(code, locate(path), message, hint);
    return [{ ...error, fixes: [setting(key.join('.')), ...error.fixes] }];
  });
}

/** As `refuse` was given it. */
function ownHintOf({ params }: { params?: { hint?: Message } }): Message | undefined {
  return params?.hint;
}

/** Of a union's branches, the first that took the value for its own kind. */
function bestBranch(branches: readonly Issue[][]): Issue[] {
  const isAnotherKind = (issue: Issue): boolean =>
    issue.path.length === 0 &&
    (issue.code === 'invalid_union'
      ? issue.errors.every((branch) => branch.some(isAnotherKind))
      : issue.code === 'invalid_value' ||
        (issue.code === 'invalid_type' && issue.expected !== 'int'));
  const ownKind = branches.find((branch) => !branch.some(isAnotherKind));
  return ownKind ?? branches.find(([issue]) => issue?.code !== 'invalid_value') ?? [];
}

function problemOf(issue: Issue): [Code, string] {
  const { input } = issue;
  const isList = Array.isArray(input);
  if (input === undefined) return ['missing', 'is missing'];
  if (input === null || input === '' || (isList && input.length === 0))
    return ['empty', 'is empty'];
  if (issue.code === 'too_big') {
    const most = Number(issue.maximum);
    if (typeof input === 'string' || isList)
      return ['over-limit', overLimit(input.length, isList ? 'items' : 'characters', most)];
    return [
      'over-limit',
      `${formatNumber(Number(input))} is over the limit of ${formatNumber(most)}`,
    ];
  }
  if (isList) return ['not-allowed', "can't be a list"];
  if (typeof input === 'string') return ['not-allowed', `can't be ${quote(input)}`];
  if (typeof input === 'number' || typeof input === 'boolean')
    return ['not-allowed', `can't be ${input}`];
  return [
    'not-allowed',
    typeof input === 'object' ? "can't have keys" : `can't be a ${typeof input}`,
  ];
}

function hintOf(issue: Issue): string {
  if (issue.code === 'invalid_type' && issue.expected === 'object') {
    return issue.message ? `write {} or some of the keys ${issue.message}` : 'write {}';
  }
  const choices = issue.code === 'invalid_value' ? issue.values.map(String) : [];
  const meant = typeof issue.input === 'string' && nearestMatch(issue.input, choices);
  return meant ? `did you mean ${meant}?` : `write ${issue.message}`;
}
