// The looks, as pictures of the deck's own first card, and the control for a design of one's own.
import { useId } from 'preact/hooks';
import { deck, open, setKey, sheets } from '../browser/live.js';
import type { Field } from '../field.js';
import { OWN_DESIGN } from '../messages.js';
import { DESIGN, LOOK, cardsOf, keptDesignOf } from '../model/design.js';
import { useLookPictures } from './drawn-pictures.js';
import { optionsOf } from './format.js';
import { Covered, FileButton, type Option } from './inputs.js';

export function Looks({ field }: { field: Field }) {
  const name = useId();
  const [pictures, inView] = useLookPictures();
  const { design, look = sheets.value?.look } = cardsOf(deck.value);
  const chosen = design ? OWN_DESIGN : String(look).toLowerCase();
  const own: Option[] = keptDesignOf(deck.value) ? [[OWN_DESIGN, 'Your design']] : [];
  return (
    <div class="products looks" ref={inView}>
      {[...own, ...optionsOf(field.name, field.choices)].map(([one, text]) => (
        <Covered
          key={one}
          name={name}
          checked={one === chosen}
          onChange={() => setKey(LOOK, one === OWN_DESIGN ? '' : one)}
        >
          <span class="card">{pictures[one] && <img src={pictures[one]} alt="" />}</span>
          {text}
        </Covered>
      ))}
    </div>
  );
}

export function DesignChoice() {
  const hasDesign = keptDesignOf(deck.value) !== undefined;
  return (
    <div class="row">
      <span class="grows">
        {hasDesign ? 'It is kept with this deck.' : 'A file that says where each column goes.'}
      </span>
      <FileButton
        accept=".yaml,.yml,.json,image/*"
        multiple
        onFiles={(files) => open(files, { to: { key: DESIGN } })}
      >
        {hasDesign ? 'Replace the design' : 'Use a design file'}
      </FileButton>
      {hasDesign && <button onClick={() => setKey(DESIGN, '')}>Remove the design</button>}
    </div>
  );
}
