// The fonts that ship with letterdeck, in the order that a character is looked for in them.

export const BOLD = 700;
export const REGULAR = 400;

export type FontFile = readonly [packageName: string, file: string];

/** Fontsource splits each font by script. Andika is drawn for early readers, but has no Greek. */
export function builtInFiles(weight: number): Record<'chain' | 'reserves', FontFile[]> {
  const subsets = (family: string, ...names: string[]) =>
    names.map((name): FontFile => [
      `@fontsource/${family}`,
      `files/${family}-${name}-${weight}-normal.woff`,
    ]);
  return {
    chain: [
      ...subsets('andika', 'latin', 'latin-ext', 'vietnamese', 'cyrillic', 'cyrillic-ext'),
      ...subsets('noto-sans', 'greek', 'greek-ext', 'latin-ext', 'cyrillic-ext'),
    ],
    reserves: [
      ...subsets('noto-naskh-arabic', 'arabic'),
      ...subsets('noto-sans-hebrew', 'hebrew'),
      // The whole of Andika has the rare accents that its subsets lack, and is slow to open.
      ['@expo-google-fonts/andika', `Andika_${weight}${weight === BOLD ? 'Bold' : 'Regular'}.ttf`],
    ],
  };
}
