// The still picture of a first visit's sheets, on each paper. src/page/head.ts chooses between them.

function markup(part, name) {
  if (typeof part === 'string') return part;
  const attributes = Object.entries(part.attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${attributes.join('')}>${part.parts.map((one) => markup(one, 'g')).join('')}</${name}>`;
}

/** Every sheet has the same ids, so each is given a prefix. */
const inline = (sheet, prefix) =>
  markup(sheet, 'svg').replace(/ id="|href="#|url\(#/g, `$&${prefix}`);

export async function stillSheets(firstSheets) {
  const pictures = ['a4', 'letter'].map(async (paper) => {
    const { title, sheets } = await firstSheets(paper);
    const svgs = sheets.map((sheet, at) => inline(sheet, `${paper}-${at}-`)).join('');
    return `<div class="${paper}" role="img" aria-label="The first sheets of ${title}"><b>${title}</b>${svgs}</div>`;
  });
  return (await Promise.all(pictures)).join('');
}
