// Your decks: to open, rename, copy, delete or back up.
import { useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../base/limits.js';
import { productOf } from '../model/products.js';
import type { Summary } from '../model/record.js';
import { thumbnail } from '../browser/embedded.js';
import { act, deck, listed, session, watch, work } from '../browser/live.js';
import { download } from '../browser/output.js';
import { backUp } from '../session/backup.js';
import { Dialog } from './dialog.js';
import { sheetPicture } from './drawn-pictures.js';
import { AS_TYPED, once, typedBox } from './inputs.js';
import { NoticeBox } from './notice.js';
import { useAsync } from './use-async.js';

/** With fewer, they can all be seen at a glance. */
const SEARCHED_FROM = 8;

export function YourDecks({ onClose }: { onClose: () => void }) {
  const wanted = useSignal('');
  useLayoutEffect(() => {
    session.set({ notice: undefined });
    void session.catchUp();
  }, []);
  const all = listed.value;
  const found = all.filter((one) =>
    `${one.title} ${one.words} ${productOf(one).title}`
      .toLowerCase()
      .includes(wanted.value.trim().toLowerCase()),
  );
  return (
    <Dialog title="Your decks" onClose={onClose}>
      {(close) => (
        <>
          {all.length > 0 ? (
            <Backup onStart={close} />
          ) : (
            <p class="help">
              Whatever you type or change is kept here as you go. “Open” brings decks back from a
              backup.
            </p>
          )}
          {(all.length >= SEARCHED_FROM || wanted.value) && (
            <input
              {...typedBox(wanted.value, (typed) => (wanted.value = typed))}
              type="search"
              aria-label="Find a deck"
              placeholder="Find a deck"
            />
          )}
          <ul class="decks">
            {found.map((one) => (
              <Item
                key={one.id}
                summary={one}
                onOpen={() => void session.act({ type: 'show', ...one }).then(close)}
              />
            ))}
          </ul>
          <NoticeBox />
        </>
      )}
    </Dialog>
  );
}

const backedUpAt = watch((state) => state.backedUpAt);

function Backup({ onStart }: { onStart: () => void }) {
  const isSafe = useAsync(async () => navigator.storage?.persisted(), []);
  const last = backedUpAt.value
    ? `Last backup: ${timeText(backedUpAt.value)}.`
    : 'There is no backup yet.';
  const start = () => {
    onStart();
    void backUp(work, download);
  };
  return (
    <div class="row">
      <p class="help grows">
        They are kept as you go, in this browser alone
        {isSafe ? '.' : `, which may clear them. ${last}`}
      </p>
      <button onClick={start}>Back up all</button>
    </div>
  );
}

function Item({ summary, onOpen }: { summary: Summary; onOpen: () => void }) {
  const { id, title, words, changedAt } = summary;
  const isRenaming = useSignal(false);
  const kind = productOf(summary).title;
  const actions = {
    Rename: () => (isRenaming.value = true),
    Copy: () => act({ type: 'copyDeck', id }),
    Delete: () => act({ type: 'deleteDeck', id }),
  };
  return (
    <li aria-current={id === deck.value.id || undefined}>
      <button class="deck" onClick={onOpen}>
        <Thumbnail summary={summary} />
        <span>
          <b dir="auto">{title}</b>
          <span dir="auto">{words}</span>
          <small>{[kind !== title && kind, timeText(changedAt)].filter(Boolean).join(' · ')}</small>
        </span>
      </button>
      {isRenaming.value ? (
        <Rename summary={summary} onDone={() => (isRenaming.value = false)} />
      ) : (
        <div class="tools">
          {Object.entries(actions).map(([label, run]) => (
            <button aria-label={`${label} ${title}`} onClick={once(run)}>
              {label}
            </button>
          ))}
        </div>
      )}
    </li>
  );
}

function Rename({ summary, onDone }: { summary: Summary; onDone: () => void }) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const box = input.current;
    box?.focus();
    box?.select();
    // However it goes, as when the dialog is closed.
    return () => {
      const title = box?.value.trim();
      if (title) act({ type: 'rename', id: summary.id, title });
    };
  }, []);
  const finish = (event: Event) => {
    event.preventDefault();
    onDone();
  };
  const cancel = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    if (event.key !== 'Escape') return;
    event.currentTarget.value = '';
    finish(event);
  };
  return (
    <form class="row" onSubmit={finish}>
      <input
        {...AS_TYPED}
        ref={input}
        type="text"
        dir="auto"
        aria-label="New title"
        maxLength={LIMITS.nameCharacters}
        defaultValue={summary.title}
        onKeyDown={cancel}
      />
      <button type="submit">Done</button>
    </form>
  );
}

/** Its product's picture, until it comes into view and its own first sheet is drawn. */
function Thumbnail({ summary: { id, changedAt, product } }: { summary: Summary }) {
  const image = useRef<HTMLImageElement>(null);
  const [drawn, setDrawn] = useState<string>();
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting))
        void sheetPicture(`${id} ${changedAt}`).then(setDrawn);
    });
    if (image.current) observer.observe(image.current);
    return () => observer.disconnect();
  }, [id, changedAt]);
  return <img ref={image} src={drawn ?? thumbnail(product)} alt="" />;
}

const TIME = { hour: 'numeric', minute: '2-digit' } as const;

function timeText(time: number): string {
  const date = new Date(time);
  const locale = navigator.language.startsWith('en') ? navigator.language : 'en-GB';
  return date.toDateString() === new Date().toDateString()
    ? `Today, ${date.toLocaleTimeString(locale, TIME)}`
    : date.toLocaleDateString(locale, { dateStyle: 'medium' });
}
