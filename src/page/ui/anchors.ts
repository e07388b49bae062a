// Where on the page each fault and note is shown: beside its cause.
import { computed, signal } from '@preact/signals';
import type { Diagnostic } from '../../base/diagnostics.js';
import { SOURCES } from '../messages.js';
import { FONT_FILE } from '../state/own-files.js';
import { errors, preview } from '../state/preview.js';
import { lastSet } from '../state/settings.js';
import { keyAt, labelOf } from './format.js';

/** A key's name, or one of these. */
export const ANCHORS = {
  list: 'list',
  pieces: 'pieces',
  only: 'only',
  group: 'group',
  desk: 'desk',
};

/** The id of a key's control, or of whatever else a finding may be beside. */
export const idOf = (anchor: string) => `at-${anchor}`;

function ownAnchor({ place }: Diagnostic): string | undefined {
  const { source, option, row } = place ?? {};
  if (source !== undefined && FONT_FILE.test(source)) return 'font';
  if (row !== undefined || source === SOURCES.typed || source === SOURCES.table)
    return ANCHORS.list;
  if (option) return Object.hasOwn(ANCHORS, option) ? option : ANCHORS.list;
  if (place?.path?.[0] === 'letters' || place?.path?.[0] === 'picture') return ANCHORS.list;
  return keyAt(place);
}

/** The keys that its hint says to change. */
function curesFor({ hint = [] }: Diagnostic): string[] {
  const parts = [hint].flat();
  return parts.flatMap((part) =>
    typeof part === 'object' && 'setting' in part && labelOf(part.setting) ? part.setting : [],
  );
}

/** A piece that can't fit has several causes. The one that was just changed is the likeliest. */
function likeliestCause(fault: Diagnostic): string | undefined {
  const cures = curesFor(fault);
  return cures.find((name) => name === lastSet.peek()) ?? cures[0];
}

export function isFix(name: string): boolean {
  return errors.value.some((fault) => curesFor(fault).includes(name));
}

export interface Anchored {
  readonly anchor: string;
  readonly diagnostic: Diagnostic;
  readonly isError: boolean;
}

const anchored = computed((): Anchored[] => {
  const { notes = [] } = preview.value ?? {};
  return [
    ...errors.value.map((diagnostic) => ({
      diagnostic,
      isError: true,
      anchor: ownAnchor(diagnostic) ?? likeliestCause(diagnostic) ?? ANCHORS.pieces,
    })),
    // A note on a setting stays in sight, though that setting may be under "More".
    ...notes.map((diagnostic) => {
      const anchor = ownAnchor(diagnostic);
      return {
        diagnostic,
        isError: false,
        anchor: anchor && !labelOf(anchor) ? anchor : ANCHORS.desk,
      };
    }),
  ];
});

export function diagnosticsAt(anchor: string): Anchored[] {
  return anchored.value.filter((one) => one.anchor === anchor);
}

export function hasError(anchor: string): boolean {
  return diagnosticsAt(anchor).some(({ isError }) => isError);
}

/** Ties an input to what is said about it. */
export function ariaProps(anchor: string) {
  return {
    'aria-describedby': `${idOf(anchor)}-said`,
    'aria-invalid': hasError(anchor) || undefined,
  };
}

/** Is set for a moment, so that whatever hides that place opens. */
export const revealed = signal('');

export function goTo(anchor = anchored.value.find(({ isError }) => isError)?.anchor ?? ''): void {
  revealed.value = anchor;
  requestAnimationFrame(() => {
    revealed.value = '';
    const part = document.getElementById(idOf(anchor));
    const inputs = [
      ...(part?.querySelectorAll<HTMLElement>('input, select, textarea, button') ?? []),
    ];
    const input = inputs.findLast((one) => one.ariaInvalid) ?? inputs[0];
    input?.focus({ preventScroll: true });
    (input ?? part)?.scrollIntoView({ block: 'center' });
  });
}
