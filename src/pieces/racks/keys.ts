import * as field from '../../settings/fields.js';
import { key } from '../../settings/keys.js';

export const RACK_KEYS = {
  holds: key(field.whole(1, 30).default(7), 'Tiles that a rack holds', {
    flag: 'holds',
    label: 'Tiles on a rack',
  }),
};

export const RACK_WORDS = {
  rackHelp:
    'Fold every dashed line away from you. Glue the hatched panel inside the base, its edge pushed into the back corner. Stand the lip up.',
  rackGlue: 'glue inside the base',
  rackCrease: 'Crease every fold',
  rackRoll: 'Roll the glue inside',
  rackPress: 'Press it down',
  rackEnd: 'From the end',
  kitRacks: { one: '{count} rack for {tiles}', other: '{count} racks for {tiles}' },
  forTiles: { one: '{count} tile', other: '{count} tiles' },
} as const;
