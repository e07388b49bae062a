// What the page must say while work is not being kept.
import { computed, signal } from '@preact/signals';

const WARNINGS: Readonly<Record<string, string>> = {
  QuotaExceededError:
    "This browser's store is full, so your latest changes will be gone when the page is closed.",
  VersionError:
    'A newer letterdeck has work stored in this browser. That is left as it is, so nothing that you do here is remembered.',
};
const BLOCKED = "This browser doesn't let the page remember anything.";

/** By what could not be stored, until it can be again. */
const warnings = signal<Record<string, string | undefined>>({});

export const storeWarning = computed(() => {
  const warning = Object.values(warnings.value).find(Boolean);
  return warning && `${warning} To keep your work, press “Save”.`;
});

export function clearWarning(about: string): void {
  if (warnings.peek()[about]) warnings.value = { ...warnings.peek(), [about]: undefined };
}

export function warnOf(about: string, error: unknown): void {
  const warning = (error instanceof Error && WARNINGS[error.name]) || BLOCKED;
  if (warnings.peek()[about] !== warning) warnings.value = { ...warnings.peek(), [about]: warning };
}
