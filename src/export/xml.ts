export type Attributes = Record<string, string | number | undefined>;

/** `content` is XML already. An attribute that is `undefined` is left out. */
export function element(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(([attribute, value]) => {
    if (value === undefined) return '';
    return ` ${attribute}="${typeof value === 'number' ? svgNumber(value) : escaped(value)}"`;
  });
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}\n`;
}

/** Keeps text from being read as markup, and replaces the characters that XML forbids. */
export function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Enough digits for a glyph's tiny scale, and never an exponent, which some programs refuse. */
export function svgNumber(number: number): string {
  const decimals = Math.abs(number) < 1 ? 8 : 4;
  return number
    .toFixed(decimals)
    .replace(/\.?0+$/, '')
    .replace(/^-0$/, '0');
}
