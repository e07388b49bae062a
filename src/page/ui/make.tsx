// The first question: what to make.
import { useSignal } from '@preact/signals';
import { OPENED, PRODUCTS, SHELVES, familyOf, type Product } from '../model/products.js';
import { choose, latestKindOf } from '../state/decks.js';
import { thumbnail } from '../state/embedded.js';
import { listed, product } from '../state/library.js';
import { Covering } from './inputs.js';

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
  const offered = hasOpened ? [...PRODUCTS, OPENED] : PRODUCTS;
  const kinds = PRODUCTS.filter(({ kindOf }) => kindOf === familyOf(chosen));
  return (
    <section class="make" aria-labelledby="make">
      <h2 id="make" data-step="1">
        What to make
      </h2>
      <div class="shelves" role="radiogroup" aria-labelledby="make">
        {Object.entries(SHELVES).map(([shelf, title]) => (
          <div key={shelf} class={`shelf ${shelf}`}>
            <p>{title}</p>
            <div class="products">
              {offered
                .filter((one) => one.shelf === shelf)
                .map((one) => (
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
          </div>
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
      <Covering name={name} value={of.id} checked={isChosen} onChange={onChoose} />
      <img src={thumbnail(of.id)} alt="" />
      {text}
    </label>
  );
}
