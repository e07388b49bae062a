// What an OpenDocument file's styles say of sizes, of bold or raised text, and of what is hidden.
import { POINTS_PER_MM, parseLength } from '../../../../base/lengths.js';
import { walkXml } from '../xml.js';

/** The units that no deck is written in. */
const POINTS: Record<string, number> = { pt: 1, pc: 12, px: 0.75 };

interface Style {
  isHidden?: boolean;
  isBold?: boolean;
  /** By how much can't be told without the picture's own resolution. */
  isCropped?: boolean;
  /** Of a row or a column, in points. */
  size?: number;
  /** Above 0 for raised text, and below it for lowered. */
  shift?: number;
}

export type Styles = ReadonlyMap<string | undefined, Style>;

export function stylesIn(xml: string): Styles {
  const styles = new Map<string | undefined, Style>();
  let style: Style = {};
  const [, own = '<none/>'] = /(<(\w+:automatic-styles)>[^]*<\/\2>)/.exec(xml) ?? [];
  walkXml(own, {
    open(tag, attribute) {
      if (tag.endsWith('style')) style = {};
      if (tag === 'style') styles.set(attribute('name'), style);
      if (!tag.endsWith('-properties')) return;
      style.isHidden ||= /^(false|none)$/.test(attribute('display') ?? '');
      style.isBold ||= attribute('font-weight') === 'bold';
      style.isCropped ||= /[1-9]/.test(attribute('clip') ?? '');
      style.size ??= pointsIn(attribute('row-height') ?? attribute('column-width'));
      const position = attribute('text-position')?.replace('super', '1').replace('sub', '-1');
      if (position) style.shift = parseFloat(position);
    },
  });
  return styles;
}

export function pointsIn(length = ''): number | undefined {
  const [mm, unit] = [parseLength(length), POINTS[length.slice(-2)]];
  return typeof mm === 'number' ? mm * POINTS_PER_MM : unit && parseFloat(length) * unit;
}
