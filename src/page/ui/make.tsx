// The first question: what to make, and which of its pieces.
import { useSignal } from '@preact/signals';
import { edit, job, product, work } from '../state/current-work.js';
import { thumbnail } from '../state/embedded.js';
import { opening } from '../state/opening.js';
import { outline, ownOutline } from '../state/preview.js';
import { OPENED, PRODUCTS } from '../state/products.js';
import { choose } from '../state/settings.js';
import { toast } from '../state/toast.js';
import { DECKS } from '../work.js';
import { ANCHORS, idOf } from './anchors.js';
import { DiagnosticsAt } from './diagnostics.js';
import { labelOf, pieceLabel } from './format.js';
import { Checkboxes } from './inputs.js';

export function Products() {
  const hasOpened = work.value.drafts[OPENED.deck]?.opened !== undefined;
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
              checked={one === product.value}
              onChange={() => {
                opening.value = undefined;
                toast.value = undefined;
                choose(one);
              }}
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
  const { offered = [], kit = [] } = ownOutline.value ?? outline.value ?? {};
  const { deck, about, pieces: usual = kit } = product.value;
  const chosen = job.value.draft.pieces ?? kit;
  const hasAll = useSignal(false);
  const shown = offered.filter((name) => hasAll.value || [...usual, ...chosen].includes(name));
  const options = shown.map((value) => ({ value, text: pieceLabel(value) ?? value }));
  return (
    <div id={idOf(ANCHORS.pieces)} class="pieces">
      <p class="about">{about}</p>
      {offered.length > 1 && deck !== DECKS.test && (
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
