// The keys that are also flags, listed from the schema.
import type * as z from 'zod';
import { SECTIONS, flagKeys, settingsSchema } from './schema.js';

export interface SimpleKey {
  readonly path: readonly [key: string] | readonly [section: string, key: string];
  /** Such as `print.backShift`. */
  readonly name: string;
  /** Such as `back-shift`. */
  readonly flag: string;
  readonly description: string;
  readonly isSwitch: boolean;
}

function simpleKeys(shape: Record<string, z.ZodType>, section?: string): SimpleKey[] {
  return Object.entries(shape).flatMap(([key, schema]) => {
    const registered = flagKeys.get(schema);
    if (!registered) return [];
    const path = section ? ([section, key] as const) : ([key] as const);
    const flag = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return {
      path,
      name: path.join('.'),
      flag,
      description: schema.description ?? '',
      isSwitch: registered.isSwitch,
    };
  });
}

export const SIMPLE_KEYS = [
  ...simpleKeys(settingsSchema.shape),
  ...Object.entries(SECTIONS).flatMap(([section, { shape }]) => simpleKeys(shape, section)),
];
