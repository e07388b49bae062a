// The first question: what to make, and which of its pieces.
import { useSignal } from '@preact/signals';
import { OPENED, PRODUCTS, TEMPLATES, familyOf, type Product } from '../model/products.js';
import { edit } from '../state/changes.js';
import { choose, latestKindOf } from '../state/decks.js';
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
  const pressed = useSignal<Product>();
  const press = async (one: Product) => {
    pressed.value = one;
    await choose(one);
    if (pressed.value === one) pressed.value = undefined;
  };
  const chosen = pressed.value ?? product.value;
  const families = [...PRODUCTS, ...(hasOpened ? [OPENED] : [])].filter(
    (one) => one.id === familyOf(one),
  );
  const kinds = PRODUCTS.filter(({ kindOf }) => kindOf === familyOf(chosen));
  return (
    <section class="make" aria-labelledby="make">
      <h2 id="make" data-step="1">
        What to make
      </h2>
      <div class="products" role="radiogroup" aria-labelledby="make">
        {families.map((one) => (
          <Pictured
            key={one.id}
            of={one}
            name="product"
            text={one.title}
            isChosen={one.id === familyOf(chosen)}
            onChoose={() => void press(latestKindOf(one))}
          />
        ))}
      </div>
      {kinds.length > 0 && (
        <>
          <h3 id="kinds">Which kind</h3>
          <div class="products kinds" role="radiogroup" aria-labelledby="kinds">
            {kinds.map((one) => (
              <Pictured
                key={one.id}
                of={one}
                name="kind"
                text={one.kind ?? one.title}
                isChosen={one === chosen}
                onChoose={() => void press(one)}
              />
            ))}
          </div>
        </>
      )}
    </section>
  );
}

interface PicturedProps {
  readonly of: Product;
  /** Of its group of radio buttons. */
  readonly name: string;
  readonly text: string;
  readonly isChosen: boolean;
  readonly onChoose: () => void;
}

function Pictured({ of, name, text, isChosen, onChoose }: PicturedProps) {
  return (
    <label>
      <input type="radio" class="covering" name={name} checked={isChosen} onChange={onChoose} />
      <img src={thumbnail(of.id)} alt="" />
      {text}
    </label>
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
