/** The keys and list positions that lead to a value in a deck. */
export type KeyPath = readonly PropertyKey[];

/** Where something is written. It has those fields that its source can give. */
export interface Place {
  /** A file, or the name that a host gave to a value from outside one. */
  readonly source?: string;
  readonly line?: number;
  readonly column?: number;
  readonly sheet?: string;
  readonly row?: number;
  readonly path?: KeyPath;
  /** An option of the run, such as `only`. */
  readonly option?: string;
}

/** Finds the place of the value at `path`, or of its key. */
export type Locate = (path: KeyPath, part?: 'key') => Place;

export function childPlace(place: Place, key: PropertyKey): Place {
  return { ...place, path: [...(place.path ?? []), key] };
}
