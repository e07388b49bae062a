// The deck's keys that are also flags, listed from the schema.
import * as z from 'zod';
import { settingsSchema } from '../engine/schema.js';
import { PIECES } from '../pieces/index.js';
import { listKeys, metaOf, type KeyMeta, type Keys } from '../settings/keys.js';
import { EVERY_PIECE_USES } from '../settings/print-keys.js';

export interface FlagKey extends KeyMeta {
  readonly path: readonly string[];
  /** Such as `print.backShift`. */
  readonly name: string;
  /** Such as `back-shift`. */
  readonly flag: string;
  readonly description: string;
  /** It takes no value. */
  readonly isSwitch: boolean;
  /** The pieces of a kit that it can change. */
  readonly pieces: readonly string[];
}

export function keyNames(keys: Keys): string[] {
  return listKeys(keys).map(({ path }) => path.join('.'));
}

const keysByPiece = PIECES.map(({ name, keys, uses }) => ({
  piece: name,
  names: [EVERY_PIECE_USES, { [name]: keys }, uses].flatMap(keyNames),
}));

export const FLAG_KEYS = listKeys(settingsSchema.shape)
  .filter(({ schema }) => metaOf(schema).isFlag)
  .map(({ path, schema }): FlagKey => {
    const name = path.join('.');
    return {
      ...metaOf(schema),
      path,
      name,
      flag: (path.at(-1) ?? '').replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
      description: schema.description ?? '',
      isSwitch: schema instanceof z.ZodDefault && schema.unwrap() instanceof z.ZodBoolean,
      pieces: keysByPiece.filter(({ names }) => names.includes(name)).map(({ piece }) => piece),
    };
  });
