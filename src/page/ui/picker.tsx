// Picking a picture: a built-in one, so many dots, or a photo.
import { useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { formatCount } from '../../base/format.js';
import { LIMITS } from '../../base/limits.js';
import { nameAmong } from '../../base/file-names.js';
import { pictureFormatOf } from '../../base/picture.js';
import { addressOf, revoke } from '../browser/addresses.js';
import { deck, files, taskWorker } from '../browser/live.js';
import { Dialog } from './dialog.js';
import { Unfetched, doingOf } from './fetching.js';
import { FileButton, Menu, typedBox, type Option } from './inputs.js';
import { useAsync } from './use-async.js';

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
  readonly onPick: (name?: string) => void;
  readonly onPhoto: (files: File[]) => void;
  readonly onClose: () => void;
}

export function Picker({ title, word, hasPicture, onPick, onPhoto, onClose }: Props) {
  const typed = useSignal(word);
  const shelf = useSignal(FIRST_SHELF);
  const most = useSignal(SHOWN_AT_ONCE);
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
  const download = found ? undefined : taskWorker.awaited;
  const shelves = (found?.shelves ?? []).map((name): Option => [name, name]);

  return (
    <Dialog title={title} onClose={onClose}>
      {(close) => {
        const pick = (name?: string) => {
          onPick(name);
          close();
        };
        const takePhoto = (given: File[]) => {
          onPhoto(given);
          close();
        };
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
            <Unfetched download={download} />
            <p class="help" role="status">
              {download && !download.hasFailed && `${doingOf(download)}…`}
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

/** An address for a picture, for as long as it is shown. */
function useObjectUrl(bytes: Uint8Array<ArrayBuffer> | undefined): string | undefined {
  const address = useMemo(
    () => bytes && addressOf(new Blob([bytes], { type: `image/${pictureFormatOf(bytes)}` })),
    [bytes],
  );
  useEffect(() => (address ? () => revoke(address) : undefined), [address]);
  return address;
}
