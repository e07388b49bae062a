// Turns zod's issues into faults that a parent can act on.
import type * as z from 'zod';
import type { Diagnostic } from '../base/diagnostics.js';
import { didYouMean, formatNumber, nearestMatch, quote } from '../base/format.js';
import { overLimit } from '../base/limits.js';
import type { KeyPath, Locate } from '../base/place.js';

type Issue = z.core.$ZodIssue;

/** Faults quote the input. A schema is used too few times to repay compiling it. */
export const PARSE_OPTIONS = { reportInput: true, jitless: true };

/** The issues must come from a parse with `PARSING`. */
export function schemaErrors(
  issues: readonly Issue[],
  locate: Locate,
  parent: KeyPath = [],
): Diagnostic[] {
  return issues.flatMap((issue): Diagnostic[] => {
    const path = [...parent, ...issue.path];
    if (issue.code === 'invalid_union') return schemaErrors(bestBranch(issue.errors), locate, path);
    if (issue.code === 'unrecognized_keys') {
      const known = [...issue.message.split(', '), ...(path.length === 0 ? ['letters'] : [])];
      return issue.keys.map((key) => ({
        place: locate([...path, key], 'key'),
        message: 'unknown key',
        hint: issue.message ? didYouMean(key, known) : 'this section has no keys: write {}',
      }));
    }
    if (issue.code === 'custom') {
      return [
        { place: locate(path), message: issue.message, hint: String(issue.params?.['hint']) },
      ];
    }
    return [{ place: locate(path), message: messageOf(issue), hint: hintOf(issue) }];
  });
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

function messageOf(issue: Issue): string {
  const { input } = issue;
  if (input === undefined) return 'is missing';
  if (input === null || input === '') return 'is empty';
  if (issue.code === 'too_big') {
    const most = Number(issue.maximum);
    if (typeof input === 'string') return overLimit(input.length, 'characters', most);
    if (Array.isArray(input)) return overLimit(input.length, 'items', most);
    return `${formatNumber(Number(input))} is over the limit of ${formatNumber(most)}`;
  }
  if (Array.isArray(input)) return input.length === 0 ? 'is empty' : "can't be a list";
  if (typeof input === 'string') return `can't be ${quote(input)}`;
  if (typeof input === 'number' || typeof input === 'boolean') return `can't be ${input}`;
  return typeof input === 'object' ? "can't have keys" : `can't be a ${typeof input}`;
}

function hintOf(issue: Issue): string {
  if (issue.code === 'invalid_type' && issue.expected === 'object') {
    return issue.message ? `write {} or some of the keys ${issue.message}` : 'write {}';
  }
  const choices = issue.code === 'invalid_value' ? issue.values.map(String) : [];
  const meant = typeof issue.input === 'string' && nearestMatch(issue.input, choices);
  return meant ? `did you mean ${meant}?` : `write ${issue.message}`;
}
