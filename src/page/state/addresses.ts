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
  return tab !== null;
}

export function revokeAll(): void {
  for (const address of addresses) revoke(address);
  for (const tab of tabs) tab.close();
}
