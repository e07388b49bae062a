import type { KeyPath, Place } from '../base/diagnostics.js';
import { isRecord } from '../base/objects.js';

/** A setting from outside the file, which beats the file's own. */
export interface Override {
  /** A key, or a section and a key in it. */
  readonly path: readonly string[];
  readonly value: unknown;
  /** What to blame if the value is wrong, by the host's name for it. */
  readonly source: string;
}

/** Raw values are merged and then parsed once, so that a default never beats the file. */
export function applyOverrides(
  written: Record<string, unknown>,
  overrides: readonly Override[],
): object {
  const merged = { ...written };
  for (const { path, value } of overrides) {
    const [name = '', inner] = path;
    const others = merged[name];
    if (inner === undefined) merged[name] = value;
    else if (isRecord(others)) merged[name] = { ...others, [inner]: value };
  }
  return merged;
}

export function overridePlace(overrides: readonly Override[], path: KeyPath): Place | undefined {
  const found = overrides.findLast((one) => one.path.every((step, depth) => step === path[depth]));
  return found && { source: found.source };
}
