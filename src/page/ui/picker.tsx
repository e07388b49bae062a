// Picking a row's picture: a built-in one, so many dots, or a photo.
import { useSignal } from '@preact/signals';
import { LIMITS } from '../../base/limits.js';
import { counted, quote } from '../../base/wording.js';
import type { Finding } from '../../base/findings.js';
import { nameAmong } from '../file-names.js';
import { helper } from '../state/engine.js';
import { rows, setCells } from '../state/lists.js';
import { choosePhoto } from '../state/opening.js';
import { job } from '../state/current-work.js';
import { troubleOf } from '../trouble.js';
import { Dialog } from './dialog.js';
import { Findings } from './findings.js';
import { useAddress, useAnswer } from './hooks.js';
import { AS_TYPED, FileButton, Menu } from './inputs.js';

const SHOWN_AT_ONCE = 60;
const FIRST_SHELF = 'Animals & Nature';

export function PictureOf({ name }: { name: string }) {
  const { files } = job.value;
  const photo = files.get(nameAmong(files.keys(), name) ?? '')?.blob;
  const builtIn = useAnswer(async () => (await helper.run('showPicture', name)) ?? '', [name]);
  const address = useAddress(photo) ?? builtIn;
  if (address) return <img src={address} alt="" loading="lazy" decoding="async" />;
  return (
    <span class="no-picture" aria-hidden="true">
      {/^\d+ ?dots?$/.test(name) ? '•••' : builtIn === '' ? '?' : ''}
    </span>
  );
}

export function Picker({ at, onClose }: { at: number; onClose: () => void }) {
  const { letter = '', picture, caption } = rows.value[at] ?? {};
  const word = caption || letter;
  const typed = useSignal(/^\d+$/.test(letter) ? letter : word.length > 1 ? word : '');
  const shelf = useSignal(FIRST_SHELF);
  const most = useSignal(SHOWN_AT_ONCE);
  const refusal = useSignal<readonly Finding[]>([]);
  const found = useAnswer(
    () => helper.run('findPictures', { typed: typed.value, shelf: shelf.value }),
    [typed.value, shelf.value],
  );
  const dots =
    /^\d+$/.test(typed.value) && Number(typed.value) <= LIMITS.dots
      ? [counted(Number(typed.value), 'dot')]
      : [];
  const names = [...dots, ...(found?.names ?? [])];
  const look = (text: string, onShelf = shelf.value) => {
    typed.value = text;
    shelf.value = onShelf || shelf.value;
    most.value = SHOWN_AT_ONCE;
  };
  const shelves = (found?.shelves ?? []).map((value) => ({ value, text: value }));

  return (
    <Dialog title={`A picture for ${letter ? quote(letter) : `row ${at + 1}`}`} onClose={onClose}>
      {(close) => {
        const pick = (name?: string) => {
          setCells(at, { picture: name });
          close();
        };
        const takePhoto = ([file]: [File, ...File[]]) =>
          choosePhoto(at, file).then(
            close,
            (error: unknown) => void (refusal.value = troubleOf(error).faults),
          );
        return (
          <>
            <div class="controls">
              <div class="control narrow">
                <label for="search">Search, in English</label>
                <input
                  {...AS_TYPED}
                  id="search"
                  type="search"
                  value={typed.value}
                  onInput={({ currentTarget }) => look(currentTarget.value)}
                />
              </div>
              <div class="control narrow">
                <label for="shelf">Or browse</label>
                <Menu
                  id="shelf"
                  options={[{ value: '', text: 'Choose…' }, ...shelves]}
                  value={typed.value ? '' : shelf.value}
                  onChoose={(next) => look('', next)}
                />
              </div>
            </div>
            <p class="help" role="status">
              {found &&
                (names.length > 0
                  ? counted(names.length, 'picture')
                  : 'No picture has that name. Try another word, or use a photo.')}
            </p>
            <div class="pictures">
              {names.slice(0, most.value).map((name) => (
                <button key={name} type="button" onClick={() => pick(name)}>
                  <PictureOf name={name} />
                  {name}
                </button>
              ))}
              {names.length > most.value && (
                <button type="button" onClick={() => (most.value += SHOWN_AT_ONCE)}>
                  Show more
                </button>
              )}
            </div>
            <div aria-live="polite">
              <Findings findings={refusal.value} kind="fault" />
            </div>
            <div class="row">
              <FileButton
                accept="image/jpeg,image/png,image/webp,image/svg+xml"
                onFiles={takePhoto}
              >
                Use my own photo
              </FileButton>
              {picture && (
                <button type="button" onClick={() => pick()}>
                  No picture
                </button>
              )}
            </div>
          </>
        );
      }}
    </Dialog>
  );
}
