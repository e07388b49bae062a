// Colours are picked by looking.
import { useId } from 'preact/hooks';
import { capitalised } from '../../base/format.js';
import { withValueAt } from '../../base/objects.js';
import { setKey, sheets } from '../browser/live.js';
import { Covered } from './inputs.js';

const SWATCHES = {
  Red: '#c62839',
  Orange: '#c25e00',
  Green: '#0d7a50',
  Teal: '#08788a',
  Blue: '#1c62c4',
  Purple: '#7640b0',
  Pink: '#be2d7c',
};
const UNSET = '#888888';
const GROUPS_SHOWN = 20;

interface Props {
  readonly label: string;
  readonly value?: string;
  readonly onChoose: (colour?: string) => void;
}

export function ColourChoice({ value, onChoose }: Required<Omit<Props, 'label'>>) {
  const group = useId();
  const isOther = value !== '' && !Object.values(SWATCHES).includes(value);
  return (
    <div class="swatches">
      <Covered class="usual" name={group} checked={value === ''} onChange={() => onChoose('')}>
        Usual
      </Covered>
      {Object.entries(SWATCHES).map(([name, colour]) => (
        <Covered
          style={{ background: colour }}
          title={name}
          name={group}
          checked={value === colour}
          onChange={() => onChoose(colour)}
        />
      ))}
      <label
        class={isOther ? 'other chosen' : 'other'}
        style={isOther ? { background: value } : {}}
        title="Another colour"
      >
        <AnyColour label="Another colour" value={value} onChoose={onChoose} />
      </label>
    </div>
  );
}

function AnyColour({ label, value = '', onChoose }: Props) {
  return (
    <input
      type="color"
      class="covering"
      aria-label={label}
      value={/^#[\da-f]{6}$/i.test(value) ? value : UNSET}
      onInput={({ currentTarget }) => onChoose(currentTarget.value)}
    />
  );
}

/** One colour that may be left unset. */
export function ColourWell({ label, value, onChoose }: Props) {
  return (
    <span class="well swatches">
      <label class="other" style={value ? { background: value } : {}}>
        <AnyColour label={label} value={value} onChoose={onChoose} />
      </label>
      {value && (
        <button class="bare" aria-label={`Clear: ${label}`} onClick={() => onChoose()}>
          ×
        </button>
      )}
    </span>
  );
}

export function GroupColours() {
  const { groups = [], colours = {} } = sheets.value ?? {};
  const names = new Set([
    ...Object.keys(colours),
    'vowels',
    'consonants',
    ...groups.slice(0, GROUPS_SHOWN),
  ]);
  const set = (name: string, colour?: string) =>
    setKey('colours', withValueAt(colours, [name], colour));
  return (
    <div class="row">
      {[...names].toSorted().map((name) => (
        <span key={name} class="named-well">
          <ColourWell
            label={`Colour of ${name}`}
            value={colours[name]}
            onChoose={(colour) => set(name, colour)}
          />
          {capitalised(name)}
        </span>
      ))}
      <button onClick={() => setKey('colours', 'montessori')}>Montessori colours</button>
    </div>
  );
}
