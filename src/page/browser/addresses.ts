// The addresses that the page gives to its own files, and the tabs that it opens at them. Erasing ends them all.
const addresses = new Set<string>();
const tabs = new Set<Window>();

export function addressOf(blob: Blob): string {
  const address = URL.createObjectURL(blob);
  addresses.add(address);
  return address;
}

export function revoke(address: string): void {
  URL.revokeObjectURL(address);
  addresses.delete(address);
}

/** Gives whether the browser allowed it. */
export function openTab(address: string): boolean {
  const tab = open(address, '_blank');
  if (tab) tabs.add(tab);
  // No later page could reach that tab to erase it, so it goes with this one.
  // Chromium's `pagehide` is too late for that in a file, and iOS has no `beforeunload`.
  for (const name of ['beforeunload', 'pagehide']) addEventListener(name, closeTabs);
  return tab !== null;
}

function closeTabs(): void {
  for (const tab of tabs) tab.close();
}

export function revokeAll(): void {
  for (const address of addresses) revoke(address);
  closeTabs();
}
