// The first question: what to make.
import { OPENED, PRODUCTS, SHELVES, familyOf, productOf, type Product } from '../model/products.js';
import { thumbnail } from '../browser/embedded.js';
import { act, awaited, listed, product } from '../browser/live.js';
import { Covered } from './inputs.js';

/** Of the products that share a picture, the one that was last worked on. */
const latestKindOf = (family: Product) =>
  listed.value.map(productOf).find(({ kindOf }) => kindOf === family.id) ?? family;

export function Products() {
  const hasOpened =
    product.value === OPENED || listed.value.some((one) => one.product === OPENED.id);
  // It is ticked at once, though its deck may be yet to come from the store.
  const pressed = awaited.value.findLast((action) => action.type === 'choose');
  const chosen = pressed ? productOf(pressed) : product.value;
  const press = ({ id }: Product) => act({ type: 'choose', product: id });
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
                    onChange={() => press(latestKindOf(one))}
                  >
                    <img src={thumbnail(one.id)} alt="" />
                    {one.family ?? one.title}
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
                onChange={() => press(one)}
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
