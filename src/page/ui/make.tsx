// The first question: what to make.
import { useSignal } from '@preact/signals';
import { OPENED, PRODUCTS, SHELVES, familyOf, type Product } from '../model/products.js';
import { choose, latestKindOf } from '../state/decks.js';
import { thumbnail } from '../state/embedded.js';
import { listed, product } from '../state/library.js';
import { Covered } from './inputs.js';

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
                  <Covered
                    key={one.id}
                    name="product"
                    value={one.id}
                    checked={one.id === familyOf(chosen)}
                    onChange={() => void press(latestKindOf(one))}
                  >
                    <img src={thumbnail(one.id)} alt="" />
                    {one.title}
                  </Covered>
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
              <Covered
                key={one.id}
                name="kind"
                value={one.id}
                checked={one === chosen}
                onChange={() => void press(one)}
              >
                <img src={thumbnail(one.id)} alt="" />
                {one.kind ?? one.title}
              </Covered>
            ))}
          </div>
        </>
      )}
    </section>
  );
}
