import * as field from '../../settings/fields.js';
import { flag } from '../../settings/keys.js';

export const RACK_KEYS = { holds: flag(field.whole(1, 30).default(7), 'Tiles that a rack holds') };
