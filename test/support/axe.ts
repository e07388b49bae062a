import axe from 'axe-core';

/** The light and dark themes differ only in what these rules look at. */
export const COLOUR_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] };

/** Each broken rule, and where. */
export async function faultsFoundByAxe(page, options = {}) {
  // The page's policy allows no script tag.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async (given) => {
    // Describing all that passes would take most of its time.
    const { violations } = await window.axe.run({ ...given, resultTypes: ['violations'] });
    return violations.map(
      ({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`,
    );
  }, options);
}
