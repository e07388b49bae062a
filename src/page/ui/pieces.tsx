// Which pieces to print. Those of a list are pictures, made of its own words.
import { useSignal } from '@preact/signals';
import { thumbnail } from '../browser/embedded.js';
import { chosenPieces, isStale, product, setKey, setup } from '../browser/live.js';
import { ANCHORS, idOf } from './anchors.js';
import { DiagnosticsAt } from './diagnostics.js';
import { usePiecePictures } from './drawn-pictures.js';
import { labelOf, pieceLabel } from './format.js';
import { Checkboxes, Covered, type Option } from './inputs.js';

export function Pieces() {
  const { offered = [], pictured = [], kit = [] } = setup.value ?? {};
  const { pieces: usual = kit, extras = [] } = product.value;
  const chosen = chosenPieces.value;
  const hasAll = useSignal(false);
  const named = offered.filter(
    (name) =>
      !pictured.includes(name) && (hasAll.value || [...usual, ...extras, ...chosen].includes(name)),
  );
  /** `ticked` are some of `among`, and the rest stay as they are. */
  const choose = (among: readonly string[]) => (ticked: readonly string[]) =>
    setKey(
      'pieces',
      offered.filter((name) => (among.includes(name) ? ticked : chosen).includes(name)),
    );
  const options = named.map((name): Option => [name, pieceLabel(name) ?? name]);
  return (
    <div id={idOf(ANCHORS.pieces)} class="pieces" inert={isStale.value}>
      {offered.length > 1 && (
        <fieldset aria-describedby={`${idOf(ANCHORS.pieces)}-said`}>
          <legend>{labelOf(ANCHORS.pieces)}</legend>
          {pictured.length > 0 && (
            <Pictures names={pictured} chosen={chosen} onChoose={choose(pictured)} />
          )}
          <Checkboxes options={options} value={chosen} onChoose={choose(named)}>
            <button class="inline" onClick={() => (hasAll.value = !hasAll.value)}>
              {hasAll.value ? 'Fewer' : 'Other pieces'}
            </button>
          </Checkboxes>
        </fieldset>
      )}
      <DiagnosticsAt anchor={ANCHORS.pieces} />
    </div>
  );
}

interface PicturesProps {
  readonly names: readonly string[];
  readonly chosen: readonly string[];
  readonly onChoose: (names: readonly string[]) => void;
}

function Pictures({ names, chosen, onChoose }: PicturesProps) {
  const own = usePiecePictures();
  const toggle = (one: string) =>
    onChoose(names.filter((name) => chosen.includes(name) !== (name === one)));
  return (
    <div class="products pictured">
      {names.map((name) => (
        <Covered key={name} checked={chosen.includes(name)} onChange={() => toggle(name)}>
          <img
            src={own[name] ?? thumbnail(`piece-${name}`)}
            class={own[name] ? undefined : 'example'}
            alt=""
          />
          {pieceLabel(name)}
        </Covered>
      ))}
    </div>
  );
}
