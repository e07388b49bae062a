// The paper, the margin and the two settings for two-sided printing, which every deck and every tab share.
import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { withKey, type Settings } from '../model/deck.js';
import { paperFor } from '../model/paper.js';
import { slot } from '../store/local.js';

const stored = slot('browser', 'printer', z.record(z.string(), z.string()));

export const printer = signal<Settings>(
  stored.get() ?? { 'print.paper': paperFor(navigator.language) },
);
stored.follow((settings) => (printer.value = settings));

export function setPrinterKey(name: string, value: string | undefined): void {
  printer.value = withKey(printer.value, name, value);
  stored.set(printer.value);
}

/** Takes these unless some are stored already. Gives whether there are some stored now. */
export function adoptPrinter(settings: Settings): boolean {
  if (stored.get()) return true;
  printer.value = settings;
  return stored.set(settings);
}
