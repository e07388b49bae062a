// Turns zod's issues into errors that a parent can act on.
import type * as z from 'zod';
import { errorAt, setting } from '../base/diagnostics.js';
import type { Code, Diagnostic, KeyPath, Locate, Message } from '../base/diagnostics.js';
import { didYouMean, formatList, formatNumber, nearestMatch, quote } from '../base/format.js';
import { overLimit } from '../base/limits.js';
import { valueAt } from '../base/objects.js';

type Issue = z.core.$ZodIssue;

/** Errors quote the input. A schema is used too few times to repay compiling it. */
export const PARSE_OPTIONS = { reportInput: true, jitless: true };

/** The issues must come from a parse with `PARSE_OPTIONS`. `keys` are all that the format has. */
export function schemaErrors(
  issues: readonly Issue[],
  locate: Locate,
  keys: readonly KeyPath[] = [],
  parent: KeyPath = [],
): Diagnostic[] {
  return issues.flatMap((issue): Diagnostic[] => {
    const path = [...parent, ...issue.path];
    if (issue.code === 'invalid_union')
      return schemaErrors(bestBranch(issue.errors), locate, keys, path);
    if (issue.code === 'unrecognized_keys')
      return issue.keys.map((key) => {
        const hint = unknownKeyHint(key, issue, path, keys);
        return errorAt('unknown-name', locate([...path, key], 'key'), 'unknown key', hint);
      });
    // Text in place of a list also fails that list's limits.
    if (issue.code === 'too_big' && issue.origin === 'string' && isNoList(issue, issues)) return [];
    const isCustom = issue.code === 'custom';
    const [code, message] = isCustom ? (['invalid', issue.message] as const) : problemOf(issue);
    const { hint, meant = [] } = isCustom ? paramsOf(issue) : { hint: hintOf(issue) };
    const key = path.slice(0, keys.find(([first]) => first === path[0])?.length ?? 1);
    const error = errorAt(code, locate(path), message, hint);
    const values = [undefined, ...(key.length === path.length ? meant : [])];
    const own = values.map((value) => setting(key.join('.'), value));
    return [{ ...error, fixes: [...own, ...error.fixes] }];
  });
}

function isNoList({ path }: Issue, issues: readonly Issue[]): boolean {
  const before = (one: Issue) => one.code === 'invalid_type' && one.path.join() === path.join();
  return issues.some(before);
}

function unknownKeyHint(
  key: string,
  issue: Issue,
  path: KeyPath,
  keys: readonly KeyPath[],
): string {
  const { message, input } = issue;
  const known = [...message.split(', '), ...(path.length === 0 ? ['letters'] : [])];
  const others = known.filter((one) => one !== key);
  const usual = message ? didYouMean(key, others) : 'this section has no keys: write {}';
  if (!message || nearestMatch(key, others)) return usual;
  // In braces, YAML takes what follows a comma for another key.
  if (path.length > 1)
    return valueAt(input, [key]) === null ? 'put text that holds a comma in quotes' : usual;
  const homes = keys
    .filter((one) => one.at(-1) === key)
    .map(([first, inner]) => (inner ? `under ${String(first)}` : 'to the top level'));
  return homes.length > 0 ? `move it ${formatList(homes, 'or')}, or ${usual}` : usual;
}

/** As `refuse` was given it. */
function paramsOf({ params = {} }: { params?: { hint?: Message; meant?: readonly string[] } }) {
  return params;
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
