export type Attributes = Record<string, string | number | undefined>;

/** `content` is XML already. An attribute that is `undefined` is left out. */
export function element(name: string, attributes: Attributes, content = ''): string {
  let tag = name;
  for (const attribute in attributes) {
    const value = attributes[attribute];
    if (value !== undefined)
      tag += ` ${attribute}="${typeof value === 'number' ? svgNumber(value) : escaped(value)}"`;
  }
  return `<${tag}${content ? `>${content}</${name}>` : '/>'}\n`;
}

/** Keeps text from being read as markup, and replaces the characters that XML forbids. */
export function escaped(text: string): string {
  // Nearly all of it is long path data.
  if (!/[^ !#-%'-;=?-~]/.test(text)) return text;
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Enough digits for a glyph's tiny scale, and never an exponent, which some programs refuse. */
export function svgNumber(number: number): string {
  const steps = Math.abs(number) < 1 ? 1e8 : 1e4;
  const rounded = Math.round(number * steps) / steps;
  const isTiny = rounded !== 0 && Math.abs(rounded) < 1e-6;
  return isTiny ? rounded.toFixed(8) : String(rounded);
}
