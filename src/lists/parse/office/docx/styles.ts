// What a Word file's styles say: which text is hidden, a heading, or an item of a list.
import { memoize } from '../../../../base/memoize.js';
import { isOn, walkXml, type Attribute } from '../xml.js';

/** Word keeps these names in English, whatever language it shows. */
const HEADINGS = /^((sub)?title|heading \d|toc .*)$/i;

export interface Style {
  isHidden?: boolean;
  isHeading?: boolean;
  isListed?: boolean;
  isBold?: boolean;
  list?: string;
  /** Of an item, counted from 0. */
  level?: number;
  isRaised?: boolean;
}

/** Styles, paragraphs and runs all say these in the same way. */
export function setProperty(style: Style, tag: string, attribute: Attribute): void {
  if (tag === 'vanish') style.isHidden = isOn(attribute('val') ?? 'on');
  else if (tag === 'b') style.isBold = isOn(attribute('val') ?? 'on');
  else if (tag === 'numId')
    [style.list, style.isListed] = [attribute('val'), attribute('val') !== '0'];
  else if (tag === 'ilvl') style.level = Number(attribute('val'));
  else if (tag === 'vertAlign' && attribute('val') !== 'baseline')
    style.isRaised = attribute('val') === 'superscript';
}

/** Gives a style by its id, with all that it takes from others. */
export function stylesIn(xml: string): (id: string | undefined) => Style {
  const styles = new Map<string | undefined, Style & { parent?: string }>();
  let style: Style & { parent?: string } = {};
  walkXml(xml, {
    open(tag, attribute) {
      if (tag === 'style') styles.set(attribute('styleId'), (style = {}));
      if (tag === 'basedOn') style.parent = attribute('val');
      if (tag === 'name') style.isHeading = HEADINGS.test(attribute('val') ?? '');
      setProperty(style, tag, attribute);
    },
  });
  const resolved = (id: string | undefined, depth: number): Style => {
    const { parent, ...own } = styles.get(id) ?? {};
    return parent && depth < 20 ? { ...resolved(parent, depth + 1), ...own } : own;
  };
  return memoize((id) => resolved(id, 0));
}

/** Gives a test of whether Word counts an item with letters. */
export function letteredLevels(xml: string): (style: Style) => boolean {
  const lettered = new Set<string>();
  const patterns = new Map<string | undefined, string | undefined>();
  let id: string | undefined;
  let level: string | undefined;
  walkXml(xml, {
    open(tag, attribute) {
      if (tag === 'abstractNum' || tag === 'num') id = attribute(`${tag}Id`);
      if (tag === 'lvl') level = attribute('ilvl');
      if (tag === 'abstractNumId') patterns.set(id, attribute('val'));
      if (tag === 'numFmt' && attribute('val')?.endsWith('Letter')) lettered.add(`${id} ${level}`);
      return tag === 'lvlOverride' ? 'skip' : undefined;
    },
  });
  return (style) => lettered.has(`${patterns.get(style.list)} ${style.level ?? 0}`);
}
