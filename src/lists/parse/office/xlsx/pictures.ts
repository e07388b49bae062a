// A workbook's pictures: those that are placed in cells, and those that float over a sheet.
import type { Archive } from '../../archive.js';
import type { PackedPicture } from '../../grid.js';
import { addFraming } from '../framing.js';
import { linksOf, type Links } from '../links.js';
import type { Axis, SheetBuilder, Span } from '../sheet-builder.js';
import { isOn, walkXml } from '../xml.js';

const EMU_PER_POINT = 12_700;
const PICTURE_KEY = '_rvRel:LocalImageIdentifier';

/** Gives a cell's picture by its `vm`, which leads to the file through four tables. */
export function placedPictures(archive: Archive, links: Links): (vm: number) => string | undefined {
  /** For each `outer` in a part, what each `inner` in it has: an attribute, or else its text. */
  const listed = (type: string, outer: string, inner: string, name?: string) => {
    const lists: string[][] = [];
    walkXml(links.xmlOf(type), {
      open(tag, attribute) {
        if (tag === outer) lists.push(name ? [] : [attribute('s') ?? '']);
        if (tag === inner && name) lists.at(-1)?.push(attribute(name) ?? '');
      },
      close(tag, text) {
        if (tag === inner && !name) lists.at(-1)?.push(text);
      },
    });
    return lists;
  };
  const records = listed('sheetMetadata', 'valueMetadata', 'rc', 'v').flat();
  const blocks = listed('sheetMetadata', 'metadata', 'rvb', 'i').flat();
  const values = listed('rdRichValue', 'rv', 'v');
  const keys = listed('rdRichValueStructure', 's', 'k', 'n');
  const ids = listed('richValueRel', 'richValueRels', 'rel', 'id').flat();
  const files = linksOf(archive, links.pathOf('richValueRel'));
  return (vm) => {
    const [structure, ...own] = values[Number(blocks[Number(records[vm - 1])])] ?? [];
    const id = ids[Number(own[keys[Number(structure)]?.indexOf(PICTURE_KEY) ?? 0])];
    return id && files.byId(id)?.path;
  };
}

/** Adds those of the sheet at `path`. */
export function addFloatingPictures(archive: Archive, path: string, sheet: SheetBuilder): void {
  const drawing = linksOf(archive, path).pathOf('drawing');
  if (!drawing) return;
  const files = linksOf(archive, drawing);
  /** Such as `from row` or `to colOff`. */
  const anchor = new Map<string, number>();
  let end = '';
  const pictures: PackedPicture[] = [];
  let open: PackedPicture | undefined;
  const spanOf = (axis: Axis, name: string, place: string, size: string): Span => {
    const points = (key: string) => (anchor.get(key) ?? 0) / EMU_PER_POINT;
    const first = (anchor.get(`from ${name}`) ?? 0) + 1;
    const last = anchor.get(`to ${name}`);
    const offset = points(`from ${name}Off`) + points(place);
    if (last === undefined) return { first, offset, length: points(size) };
    const length = axis.between(first, last + 1) + points(`to ${name}Off`) - offset;
    return { first, offset, length };
  };
  walkXml(archive.xmlAt(drawing), {
    open(tag, attribute) {
      if (tag === 'Fallback') return 'skip';
      if (tag.endsWith('Anchor')) {
        anchor.clear();
        pictures.length = 0;
      }
      if (tag === 'from' || tag === 'to') end = tag;
      if (tag === 'cNvPr' && isOn(attribute('hidden'))) anchor.set('hidden', 1);
      for (const name of tag === 'pos' ? ['x', 'y'] : tag === 'ext' ? ['cx', 'cy'] : [])
        if (!anchor.has(name) && attribute(name)) anchor.set(name, Number(attribute(name)));
      const picture = tag === 'blip' && files.byId(attribute('embed'));
      if (picture) pictures.push((open = { path: picture.path }));
      if (open) addFraming(open, tag, attribute);
      return undefined;
    },
    close(tag, text) {
      if (tag === 'pic' || tag === 'sp') open = undefined;
      if (/^(row|col)(Off)?$/.test(tag)) anchor.set(`${end} ${tag}`, Number(text));
      if (!tag.endsWith('Anchor') || anchor.has('hidden')) return;
      const down = spanOf(sheet.rows, 'row', 'y', 'cy');
      const across = spanOf(sheet.columns, 'col', 'x', 'cx');
      for (const picture of pictures) sheet.float(picture, down, across);
    },
  });
}
