// Where on the page each diagnostic is shown: beside its cause.
import { computed, signal } from '@preact/signals';
import type { Diagnostic } from '../../base/diagnostics.js';
import { SOURCES } from '../messages.js';
import { errors, preview, session } from '../browser/live.js';
import { CUTTER, type ListName } from '../model/deck.js';
import { isInList, keyAt, labelOf } from './format.js';
import { LIST_VIEWS } from './list-view.js';

/** A key's name, or one of these. */
export const ANCHORS = {
  list: 'list',
  pieces: 'pieces',
  groups: 'groups',
  only: 'only',
  desk: 'desk',
};

export const LIST_ANCHORS = {
  words: { list: ANCHORS.list, question: 'question' },
  names: { list: 'players', question: 'names-question' },
};

/** The id of a key's control, or of whatever else a diagnostic may be beside. */
export const idOf = (anchor: string) => `at-${anchor}`;

function ownAnchor({ code, place }: Diagnostic): string | undefined {
  const { option, path = [] } = place ?? {};
  if (code === 'font') return 'font';
  if (isInList(place) || (code === 'picture' && !place)) return ANCHORS.list;
  if (option) return Object.hasOwn(ANCHORS, option) ? option : ANCHORS.list;
  if (path[0] === 'letters' || path[0] === 'picture') return ANCHORS.list;
  return keyAt(place);
}

/** A piece that can't fit has several causes. The one that was just changed is the likeliest. */
function likeliestCause({ fixes }: Diagnostic): string | undefined {
  const keys = fixes.map(({ key }) => key).filter(labelOf);
  return keys.find((key) => key === session.now.lastKey) ?? keys[0];
}

/** Of a cutting machine and what can't go with it, the one that was just changed is in view. */
function justChanged({ fixes }: Diagnostic): string | undefined {
  const keys = fixes.map(({ key }) => key);
  return keys.includes(CUTTER) ? keys.find((key) => key === session.now.lastKey) : undefined;
}

export function isFix(name: string): boolean {
  return errors.value.some(({ fixes }) => fixes.some(({ key }) => key === name));
}

const anchored = computed(() => [
  ...errors.value.map((diagnostic) => ({
    diagnostic,
    anchor:
      justChanged(diagnostic) ??
      ownAnchor(diagnostic) ??
      likeliestCause(diagnostic) ??
      ANCHORS.pieces,
  })),
  ...(LIST_VIEWS.words.value.read?.warnings ?? []).map((diagnostic) => ({
    diagnostic,
    anchor: ANCHORS.list,
  })),
  // A warning about a setting stays in sight, though that setting may be under "More".
  ...(preview.value?.warnings ?? []).map((diagnostic) => {
    const anchor = ownAnchor(diagnostic);
    return { diagnostic, anchor: anchor && !labelOf(anchor) ? anchor : ANCHORS.desk };
  }),
]);

export function diagnosticsAt(anchor: string): Diagnostic[] {
  return anchored.value.flatMap((one) => (one.anchor === anchor ? one.diagnostic : []));
}

export function hasError(anchor: string): boolean {
  return diagnosticsAt(anchor).some(({ severity }) => severity === 'error');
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

/** Each table shows the page that has this row, counted from 0. */
export const rowInView = { words: signal(0), names: signal(0) };

export function goTo(anchor = anchored.value[0]?.anchor ?? ''): void {
  const { source, row } = diagnosticsAt(anchor)[0]?.place ?? {};
  if (source === SOURCES.table && row) goToRow(row);
  else reveal(anchor);
}

export function goToRow(row: number): void {
  rowInView.words.value = row - 1;
  reveal(ANCHORS.list, `row-${row}`);
}

export const goToQuestion = (list: ListName) => goTo(LIST_ANCHORS[list].question);

function reveal(anchor: string, inner = anchor): void {
  revealed.value = anchor;
  requestAnimationFrame(() => {
    revealed.value = '';
    const part = document.getElementById(idOf(inner));
    const inputs = [
      ...(part?.querySelectorAll<HTMLElement>('input, select, textarea, button') ?? []),
    ];
    const invalid = inputs.findLast((one) => one.matches('[aria-invalid], [data-invalid]'));
    const input = invalid ?? inputs.find((one) => one.ariaDisabled !== 'true');
    input?.focus({ preventScroll: true });
    // The reason may be far down, under a long list.
    (invalid ?? part?.querySelector('.fault') ?? input ?? part)?.scrollIntoView({
      block: 'center',
    });
  });
}
