// In a file of Word's or Excel's, each part names the others that it uses.
import { folderOf } from '../../../base/file-names.js';
import type { Archive } from '../archive.js';
import { walkXml } from './xml.js';

export type Links = ReturnType<typeof linksOf>;

/** Those of `part`, or with none, of the whole file. A link to the outside leads nowhere. */
export function linksOf(archive: Archive, part = '') {
  const folder = folderOf(part);
  const links = new Map<string | undefined, { type: string; path: string }>();
  walkXml(archive.xmlAt(`${folder}_rels/${part.slice(folder.length)}.rels`), {
    open(tag, attribute) {
      const target = tag === 'Relationship' && attribute('Target');
      if (!target || attribute('TargetMode') === 'External') return;
      const steps = target.startsWith('/') ? [] : folder.split('/').slice(0, -1);
      for (const step of target.split('/')) {
        if (step === '..') steps.pop();
        else if (step !== '.' && step !== '') steps.push(step);
      }
      const path = archive.entryAt(steps.join('/'))?.name ?? steps.join('/');
      links.set(attribute('Id'), { type: attribute('Type')?.split('/').at(-1) ?? '', path });
    },
  });
  const pathOf = (type: string) => [...links.values()].find((link) => link.type === type)?.path;
  return {
    byId: (id: string | undefined) => links.get(id),
    pathOf,
    xmlOf: (type: string) => archive.xmlAt(pathOf(type) ?? `${folder}${type}.xml`),
  };
}
