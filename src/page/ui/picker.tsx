// Picking a picture: a built-in one, so many dots, or a photo.
import { useSignal } from '@preact/signals';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Diagnostic } from '../../base/diagnostics.js';
import { formatCount } from '../../base/format.js';
import { LIMITS } from '../../base/limits.js';
import { failureOf } from '../failure.js';
import { nameAmong } from '../../base/file-names.js';
import type { Draft } from '../model/deck.js';
import { addressOf, revoke } from '../state/addresses.js';
import { files } from '../state/files.js';
import { deck } from '../state/library.js';
import { addPhoto } from '../state/own-files.js';
import { taskWorker } from '../state/workers.js';
import { DiagnosticList } from './diagnostics.js';
import { Dialog } from './dialog.js';
import { FileButton, Menu, typedBox, type Option } from './inputs.js';

const SHOWN_AT_ONCE = 60;
const FIRST_SHELF = 'Animals & Nature';

export function PictureOf({ name }: { name: string }) {
  const ids = deck.value.files;
  const photo = files.value.get(ids[nameAmong(Object.keys(ids), name) ?? ''] ?? '')?.photo?.small;
  const builtIn = useAsync(async () => (await taskWorker.run('showPicture', name)) ?? '', [name]);
  const address = useObjectUrl(photo) ?? builtIn;
  if (address) return <img src={address} alt="" loading="lazy" decoding="async" />;
  return (
    <span class="no-picture" aria-hidden="true">
      {/^\d+ ?dots?$/.test(name) ? '•••' : builtIn === '' ? '?' : ''}
    </span>
  );
}

interface Props {
  readonly title: string;
  /** What to search for at first. */
  readonly word: string;
  readonly hasPicture: boolean;
  /** A photo comes with the deck that holds its file. */
  readonly onPick: (name: string | undefined, withPhoto?: Draft) => void;
  readonly onClose: () => void;
}

export function Picker({ title, word, hasPicture, onPick, onClose }: Props) {
  const typed = useSignal(word);
  const shelf = useSignal(FIRST_SHELF);
  const most = useSignal(SHOWN_AT_ONCE);
  const errors = useSignal<readonly Diagnostic[]>([]);
  const found = useAsync(
    () => taskWorker.run('findPictures', { typed: typed.value, shelf: shelf.value }),
    [typed.value, shelf.value],
  );
  const dots =
    /^\d+$/.test(typed.value) && Number(typed.value) <= LIMITS.dots
      ? [formatCount(Number(typed.value), 'dot')]
      : [];
  const names = [...dots, ...(found?.names ?? [])];
  const look = (text: string, onShelf = shelf.value) => {
    typed.value = text;
    shelf.value = onShelf || shelf.value;
    most.value = SHOWN_AT_ONCE;
  };
  const shelves = (found?.shelves ?? []).map((name): Option => [name, name]);

  return (
    <Dialog title={title} onClose={onClose}>
      {(close) => {
        const pick = (name?: string, withPhoto?: Draft) => {
          onPick(name, withPhoto);
          close();
        };
        const takePhoto = ([file]: [File, ...File[]]) =>
          addPhoto(file).then(
            ([withPhoto, name]) => pick(name, withPhoto),
            (error: unknown) => void (errors.value = failureOf(error).errors),
          );
        return (
          <>
            <div class="controls">
              <div class="control narrow">
                <label for="search">Search, in English</label>
                <input {...typedBox(typed.value, look)} id="search" type="search" />
              </div>
              <div class="control narrow">
                <label for="shelf">Or browse</label>
                <Menu
                  id="shelf"
                  options={[['', 'Choose…'], ...shelves]}
                  value={typed.value ? '' : shelf.value}
                  onChoose={(next) => look('', next)}
                />
              </div>
            </div>
            <p class="help" role="status">
              {found &&
                (names.length > 0
                  ? formatCount(names.length, 'picture')
                  : 'No picture was found for that. Try another word, or use a photo.')}
            </p>
            <div class="pictures">
              {names.slice(0, most.value).map((name) => (
                <button key={name} onClick={() => pick(name)}>
                  <PictureOf name={name} />
                  {name}
                </button>
              ))}
              {names.length > most.value && (
                <button onClick={() => (most.value += SHOWN_AT_ONCE)}>Show more</button>
              )}
            </div>
            <div aria-live="polite">
              <DiagnosticList diagnostics={errors.value} />
            </div>
            <div class="row">
              <FileButton
                accept="image/jpeg,image/png,image/webp,image/svg+xml"
                onFiles={takePhoto}
              >
                Use my own photo
              </FileButton>
              {hasPicture && <button onClick={() => pick()}>No picture</button>}
            </div>
          </>
        );
      }}
    </Dialog>
  );
}

/** The latest answer to `ask`, which is asked again when `about` changes. One that fails leaves the last. */
function useAsync<Answer>(
  ask: () => Promise<Answer>,
  about: readonly unknown[],
): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let isLatest = true;
    ask().then(
      (given) => isLatest && setAnswer(given),
      () => undefined,
    );
    return () => void (isLatest = false);
  }, about);
  return answer;
}

/** An address for a JPEG, for as long as it is shown. */
function useObjectUrl(bytes: Uint8Array<ArrayBuffer> | undefined): string | undefined {
  const address = useMemo(
    () => bytes && addressOf(new Blob([bytes], { type: 'image/jpeg' })),
    [bytes],
  );
  useEffect(() => (address ? () => revoke(address) : undefined), [address]);
  return address;
}
