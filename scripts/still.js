// The still picture of a first visit's sheets, on each paper. src/page/head.ts chooses between them.

/** Every sheet has the same ids, so each is given a prefix. */
function inline(svg, prefix) {
  return svg
    .slice(svg.indexOf('<svg'))
    .replace(/ width="[^"]*" height="[^"]*"/, '')
    .replace(/ id="|href="#|url\(#/g, `$&${prefix}`);
}

export async function stillSheets(firstSheets) {
  const pictures = ['a4', 'letter'].map(async (paper) => {
    const { title, sheets } = await firstSheets(paper);
    const svgs = sheets.map((svg, at) => inline(svg, `${paper}-${at}-`)).join('');
    return `<div class="${paper}" role="img" aria-label="The first sheets of ${title}"><b>${title}</b>${svgs}</div>`;
  });
  return (await Promise.all(pictures)).join('');
}
