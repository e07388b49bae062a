// The three engines, and a person at any of them.
import { isSettled } from '../chromium.js';
import { shownRows } from '../in-page.js';
import { waitFor } from './common.js';

export const ENGINES = {
  Chromium: () => import('./chromium.js'),
  Firefox: () => import('./firefox.js'),
  WebKit: () => import('./webkit.js'),
};

/** What a person does, in the few terms that every driver has. */
export function userAt(tab) {
  const settled = () => waitFor('the sheets', () => tab.evaluate(isSettled).catch(() => false));
  const press = async (name) => {
    await tab.evaluate((text) => {
      document.querySelector('[data-wanted]')?.removeAttribute('data-wanted');
      const all = [...document.querySelectorAll('button, .products label')];
      const control = all.find(({ textContent }) => textContent === text);
      control.setAttribute('data-wanted', '');
      control.scrollIntoView({ block: 'center' });
    }, name);
    await tab.click('[data-wanted]');
  };
  const after = async (action) => (await action, settled());
  return {
    settled,
    press,
    act: (name) => after(press(name)),
    open: (...paths) => after(tab.setFiles('header [type=file]', paths)),
    download: (name = 'Download PDF') => tab.download(() => press(name)),
    rows: () => tab.evaluate(shownRows),
    text: (selector) =>
      tab.evaluate((one) => document.querySelector(one)?.textContent ?? '', selector),
  };
}
