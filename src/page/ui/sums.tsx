// Chooses sums by tapping: the operation, and then the tables or how far. Any others can be typed.
import { useId, useRef } from 'preact/hooks';
import { deck, setKey } from '../browser/live.js';
import { REACHES, SIGNS, TABLES, hasTables, sumsChoiceIn, sumsOf } from '../model/sums.js';
import { withSign, writtenSums, type SumsChoice } from '../model/sums.js';
import { ariaProps } from './anchors.js';
import { Disclosure } from './disclosure.js';
import { Covered, RadioGroup, typedBox } from './inputs.js';

const NAMES = { '+': 'Add', '−': 'Take away', '×': 'Times', '÷': 'Divide' };

const choose = (choice: SumsChoice) => setKey('sums', writtenSums(choice));

export function Sums({ id }: { id: string }) {
  const text = sumsOf(deck.value) ?? '';
  const choice = sumsChoiceIn(text);
  const name = useId();
  // So that a look at another operation doesn't lose the tables.
  const earlier = useRef(new Map<boolean, SumsChoice>()).current;
  if (choice) earlier.set(hasTables(choice.sign), choice);
  return (
    <div class="sums">
      <div class="segments signs">
        {SIGNS.map((sign) => (
          <Covered
            key={sign}
            name={name}
            checked={sign === choice?.sign}
            onChange={() => choose(withSign(earlier.get(hasTables(sign)), sign))}
          >
            <b aria-hidden="true">{sign}</b>
            {NAMES[sign]}
          </Covered>
        ))}
      </div>
      {choice && (hasTables(choice.sign) ? <Tables {...choice} /> : <Reach {...choice} />)}
      <Disclosure class="minor" summary="Or type your own" isNeeded={!choice}>
        {() => (
          <>
            <input
              {...typedBox(hasTables(text) ? '' : text, (typed) => setKey('sums', typed))}
              {...ariaProps('sums')}
              id={id}
              type="text"
              aria-label="Your own sums"
            />
            <p class="help">Such as 7 x 1 to 10, or 10 + 1 to 9. Put commas between several.</p>
          </>
        )}
      </Disclosure>
    </div>
  );
}

function Tables({ sign, numbers }: SumsChoice) {
  const toggled = (one: number) =>
    TABLES.filter((table) => numbers.includes(table) !== (table === one));
  return (
    <fieldset>
      <legend>
        {sign === '×' ? 'Which tables, each up to × 12' : 'Divide by, with answers up to 12'}
      </legend>
      <div class="segments tables">
        {TABLES.map((table) => (
          <Covered
            key={table}
            checked={numbers.includes(table)}
            onChange={() => choose({ sign, numbers: toggled(table) })}
          >
            {table}
          </Covered>
        ))}
      </div>
    </fieldset>
  );
}

function Reach({ sign, numbers }: SumsChoice) {
  return (
    <fieldset>
      <legend>{sign === '+' ? 'With answers' : 'From numbers'}</legend>
      <RadioGroup
        options={REACHES.map((most) => [String(most), `Up to ${most}`])}
        value={numbers.join()}
        onChoose={(most) => choose({ sign, numbers: [Number(most)] })}
      />
    </fieldset>
  );
}
