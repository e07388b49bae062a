export type KeyOfAny<Union> = Union extends object ? keyof Union : never;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(root: unknown, path: readonly string[]): unknown {
  return path.reduce((value, step) => (isRecord(value) ? value[step] : undefined), root);
}
