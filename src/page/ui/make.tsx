// The first question: what to make, and which of its pieces.
import { useSignal } from '@preact/signals';
import { OPENED, PRODUCTS, TEMPLATES, type Product } from '../model/products.js';
import { edit } from '../state/changes.js';
import { choose } from '../state/decks.js';
import { thumbnail } from '../state/embedded.js';
import { job } from '../state/job.js';
import { listed, product } from '../state/library.js';
import { outline } from '../state/preview.js';
import { ANCHORS, idOf } from './anchors.js';
import { DiagnosticsAt } from './diagnostics.js';
import { labelOf, pieceLabel } from './format.js';
import { Checkboxes } from './inputs.js';

export function Products() {
  const hasOpened =
    product.value === OPENED || listed.value.some((one) => one.product === OPENED.id);
  // It is ticked at once, though its deck may be yet to come from the store.
  const pressed = useSignal<string>();
  const press = async (one: Product) => {
    pressed.value = one.id;
    await choose(one);
    if (pressed.value === one.id) pressed.value = undefined;
  };
  return (
    <section class="make" aria-labelledby="make">
      <h2 id="make" data-step="1">
        What to make
      </h2>
      <div class="products" role="radiogroup" aria-labelledby="make">
        {[...PRODUCTS, ...(hasOpened ? [OPENED] : [])].map((one) => (
          <label key={one.id}>
            <input
              type="radio"
              class="covering"
              name="product"
              checked={one.id === (pressed.value ?? product.value.id)}
              onChange={() => void press(one)}
            />
            <img src={thumbnail(one.id)} alt="" />
            {one.title}
          </label>
        ))}
      </div>
    </section>
  );
}

export function Pieces() {
  const { offered = [], kit = [] } = outline.value ?? {};
  const { template, about, pieces: usual = kit } = product.value;
  const chosen = job.value.pieces ?? kit;
  const hasAll = useSignal(false);
  const shown = offered.filter((name) => hasAll.value || [...usual, ...chosen].includes(name));
  const options = shown.map((value) => ({ value, text: pieceLabel(value) ?? value }));
  return (
    <div id={idOf(ANCHORS.pieces)} class="pieces">
      <p class="about">{about}</p>
      {offered.length > 1 && template !== TEMPLATES.test && (
        <fieldset aria-describedby={`${idOf(ANCHORS.pieces)}-said`}>
          <legend>{labelOf(ANCHORS.pieces)}</legend>
          <Checkboxes options={options} value={[...chosen]} onChoose={(pieces) => edit({ pieces })}>
            <button type="button" class="inline" onClick={() => (hasAll.value = !hasAll.value)}>
              {hasAll.value ? 'Fewer' : 'Other pieces'}
            </button>
          </Checkboxes>
        </fieldset>
      )}
      <DiagnosticsAt anchor={ANCHORS.pieces} />
    </div>
  );
}
