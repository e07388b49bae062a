// A deck as version 2 of the store held it. It stays so until it is next changed, and
// worker/upgrade.ts makes today's shape of it whenever it is read.
import type { Column, Draft, Input, Row } from '../model/deck.js';
import type { DeckRecord } from '../model/record.js';

export interface FlatDraft extends Pick<Draft, 'id' | 'product' | 'fileName' | 'opened' | 'files'> {
  readonly rows?: readonly (Row & { readonly parting?: string })[];
  readonly input?: Input;
  readonly columns?: readonly Column[];
  /** By key, such as `cards.size`, and as typed. */
  readonly settings: Readonly<Record<string, string>>;
  readonly pieces?: readonly string[];
  readonly groups?: readonly string[];
}

export type StoredRecord = DeckRecord | DeckRecord<FlatDraft>;

export const isFlat = (record: StoredRecord): record is DeckRecord<FlatDraft> =>
  'settings' in record.deck;
