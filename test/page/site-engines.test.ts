// Each of the three engines fetches the site's parts, and prints with them.
import { expect, onTestFinished, test } from 'vitest';
import { ENGINES, userAt } from '../support/browsers/user.js';
import { DECKS, serveSite } from '../support/site.js';
import { workbook } from '../support/workbook.js';

test.each(Object.keys(ENGINES))(
  "in %s, the site reads a workbook, and makes Japanese cards and pictured bingo with the command's bytes",
  async (engine) => {
    const { folder, address } = await serveSite();
    const tab = await (await ENGINES[engine]()).start();
    onTestFinished(() => tab.close());
    const user = userAt(tab);
    await tab.goto(`${address}letterdeck-192.png`);
    await tab.evaluate(() => localStorage.setItem('letterdeck.printer', '{"print.paper":"a4"}'));
    await tab.goto(address);
    await user.settled();
    folder.write('pets.xlsx', workbook({ Pets: [['Word'], ['cat'], ['dog']] }));
    await user.open(folder.path('pets.xlsx'));
    await expect.poll(user.rows).toEqual([{ letter: 'cat' }, { letter: 'dog' }]);
    for (const [name, title] of Object.entries(DECKS)) {
      await user.open(folder.path(name));
      await expect.poll(() => user.text('.desk-top b')).toBe(title);
      await user.settled();
      expect((await user.download()).bytes.equals(folder.run(`kit ${name} -o -`).bytes)).toBe(true);
    }
    await expect.poll(() => user.text('.credits')).toMatch(/ready to work with no connection/);
  },
);
