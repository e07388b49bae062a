// A link that carries the settings in its fragment, which a browser sends to no server. Its names
// are kept for good: `make`, `pieces`, `group`, and the keys of a deck file.
import { DiagnosticError, usageError } from '../../base/diagnostics.js';
import { formatList, quote } from '../../base/format.js';
import { splitOn } from '../../base/text.js';
import { DECKS, type Draft } from '../work.js';
import { EMPTY_DRAFT, draft, draftOf, jobOf, product, replace, work } from './current-work.js';
import { listText } from './lists.js';
import { productFor } from './products.js';
import { namesIn, without } from './settings.js';
import { showError, toast, whileBusy } from './toast.js';
import { taskWorker } from './workers.js';

const OWN_NAMES = ['make', 'pieces', 'group', 'groups'];

/** Any list may be of children, so none is carried, and no text that has a name from one. */
function fragmentOf({ settings, pieces, groups = [], list }: Draft): {
  fragment: string;
  leftOut: string[];
} {
  const players = namesIn(settings['players']);
  const wordsOf = (text: string) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
  const names = new Set([...players, listText.value].flatMap(wordsOf));
  const isText = (key: string) =>
    !/^(print|cards|tiles)\.|^(case|colour|language|alphabet|scores\.style|board\.lettered)$/.test(
      key,
    );
  const all = {
    ...without(settings, 'font'),
    ...(players.length > 0 && { players: String(players.length) }),
  };
  const entries = Object.entries({ ...work.value.printer, ...all });
  const safe = entries.filter(
    ([key, value]) => !isText(key) || !wordsOf(value).some((word) => names.has(word)),
  );
  const parts = new URLSearchParams([
    ['make', product.value.id],
    ...(pieces ? [['pieces', pieces.join(',')]] : []),
    ...(list ? [] : groups.map((group) => ['group', group])),
    ...safe,
  ]);
  const leftOut = [
    list && 'your list and its pictures',
    players.length > 0 && "the players' names",
    safe.length < entries.length && 'any text that repeats them',
    settings['font'] && 'your font',
  ];
  return { fragment: parts.toString(), leftOut: leftOut.flatMap((one) => one || []) };
}

export async function copyLink(): Promise<void> {
  if (product.value.deck === DECKS.opened) {
    toast.value = {
      text: "A link can't carry a deck of your own. Press “Save”, and share that file.",
    };
    return;
  }
  const { fragment, leftOut } = fragmentOf(draft.value);
  const link = `${location.href.replace(/#.*/s, '')}#${fragment}`;
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    isCopied = false;
  }
  const sentences = [
    isCopied ? 'A link to these settings is copied.' : 'Copy this link to your settings.',
    leftOut.length > 0 && `It leaves out ${formatList(leftOut)}; “Save” keeps everything.`,
    location.protocol === 'file:' && 'It works wherever the page is in this same folder.',
  ];
  toast.value = { text: sentences.filter(Boolean).join(' '), link };
}

/** Tries the link's settings before it takes them. */
export async function followLink(): Promise<void> {
  const parts = new URLSearchParams(location.hash.slice(1));
  if (parts.size === 0) return;
  // Or a reload would undo what was changed since.
  history.replaceState(null, '', location.href.replace(/#.*/s, ''));
  try {
    const id = parts.get('make') ?? '';
    const wanted = productFor(id);
    if (!wanted || wanted.deck === DECKS.opened)
      throw usageError(
        'unknown-name',
        {},
        id ? `there is no ${quote(id)} to make` : "it doesn't say what to make",
        'ask for the link again',
      );
    const groups = [...parts.getAll('group'), ...splitOn(/,/, parts.get('groups') ?? '')];
    const linked: Draft = {
      ...EMPTY_DRAFT,
      settings: without(Object.fromEntries(parts), ...OWN_NAMES, 'font'),
      pieces: parts.get('pieces')?.split(','),
      groups: groups.length > 0 ? groups : undefined,
    };
    const withLink = (some: Draft) => ({
      ...work.value,
      product: id,
      drafts: { ...work.value.drafts, [wanted.deck]: some },
    });
    const job = jobOf(withLink(linked));
    const { errors } = await whileBusy('Opening the link', () =>
      taskWorker.run('preview', { job, revision: 0 }),
    );
    if (errors.length > 0) throw new DiagnosticError('usage', errors);
    const { list, files } = draftOf(work.value, wanted.deck);
    const keepsList = wanted.deck === DECKS.letters && !linked.settings['alphabet'];
    replace(
      withLink(keepsList ? { ...linked, list, files } : linked),
      "The link's settings are in use.",
    );
  } catch (error) {
    showError("The link can't be used, and your work is as it was.", error);
  }
}
