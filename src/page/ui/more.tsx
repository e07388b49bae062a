// Every other control that counts for these sheets.
import { product, reprint, session, sheets } from '../browser/live.js';
import { ANCHORS, ariaProps, hasError, idOf, revealed } from './anchors.js';
import { Controls, shownFields } from './controls.js';
import { DiagnosticsAt } from './diagnostics.js';
import { Disclosure } from './disclosure.js';
import { typedBox } from './inputs.js';

/** The panels that are always in view. */
const STEPS = ['letters', 'first', 'paper', 'look'];

export function More() {
  const inView = [...STEPS, product.value.panel];
  const fields = shownFields().filter(({ panel }) => panel && !inView.includes(panel));
  const panels = [...new Set(fields.map(({ panel = '' }) => panel))];
  const anchors = [ANCHORS.only, ...fields.map(({ name }) => name)];
  return (
    <Disclosure
      class="more"
      summary="More"
      isNeeded={anchors.some(hasError)}
      isRevealed={anchors.includes(revealed.value)}
    >
      {() => (
        <>
          {panels.map((panel) => (
            <div key={panel}>
              <h3>{panel}</h3>
              <Controls panel={panel} />
            </div>
          ))}
          {(sheets.value?.canReprint || reprint.value) && <Reprint />}
        </>
      )}
    </Disclosure>
  );
}

function Reprint() {
  return (
    <div>
      <h3>Lost a piece?</h3>
      <div id={idOf(ANCHORS.only)} class="control">
        <label for="only">Print only these</label>
        <input
          {...typedBox(reprint.value, (text) => session.set({ reprint: text }))}
          {...ariaProps(ANCHORS.only)}
          id="only"
          type="text"
        />
        <DiagnosticsAt
          anchor={ANCHORS.only}
          help="For the next PDF alone. Type the letters or words with commas between, and after a playing card its suit: N:hearts"
        />
      </div>
    </div>
  );
}
