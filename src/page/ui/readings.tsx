// How a list is read: the readings to choose from, and the options behind them.
import { useEffect, useId, useRef } from 'preact/hooks';
import type { Finding, Reading } from '../../base/findings.js';
import { sampleOf } from '../../base/voice.js';
import { opening, type Opening } from '../state/opening.js';
import type { Way } from '../work.js';
import { Findings } from './findings.js';
import { AS_TYPED, Menu } from './inputs.js';
import { SPLIT_LABELS, STRAY_LABELS, WAY_LABELS } from './labels.js';
import { wayText } from './wording.js';

const EXAMPLES = {
  header: '1, or none',
  columns: 'letter, count, back, skip',
  sheet: 'Its name',
  encoding: 'windows-1250',
};

export function Readings({
  readings,
  onWay,
}: {
  readings: readonly Reading[];
  onWay: (way: Way) => void;
}) {
  if (readings.length === 0) return null;
  return (
    <div class="readings" role="group" aria-label="Which do you mean?">
      {readings.map((reading) => (
        <button
          type="button"
          onClick={() =>
            onWay(
              Object.fromEntries(
                reading.options.map(({ setting, value }) => [setting, String(value)]),
              ),
            )
          }
        >
          <b>{reading.options.map(wayText).join('. ')}</b>
          <span>{sampleOf(reading, readings).replace(/ (?=[×(])/g, '\u00a0')}</span>
        </button>
      ))}
    </div>
  );
}

export function WayOfReading({
  way,
  isFile,
  onWay,
}: {
  way: Way;
  isFile?: boolean;
  onWay: (way: Way) => void;
}) {
  const id = useId();
  const menus = [
    ['split', SPLIT_LABELS],
    ['strays', STRAY_LABELS],
  ] as const;
  const typed = isFile
    ? (['header', 'columns', 'sheet', 'encoding'] as const)
    : (['header', 'columns'] as const);
  return (
    <details class="minor">
      <summary>Read it another way</summary>
      <div class="controls">
        {menus.map(([name, labels]) => (
          <div key={name} class="control">
            <label for={id + name}>{WAY_LABELS[name]}</label>
            <Menu
              id={id + name}
              options={Object.entries({ '': 'Automatic', ...labels }).map(([value, text]) => ({
                value,
                text,
              }))}
              value={way[name] ?? ''}
              onChoose={(value) => onWay({ [name]: value })}
            />
          </div>
        ))}
        {typed.map((name) => (
          <div key={name + way[name]} class="control narrow">
            <label for={id + name}>{WAY_LABELS[name]}</label>
            <input
              {...AS_TYPED}
              id={id + name}
              type="text"
              defaultValue={way[name]}
              placeholder={EXAMPLES[name]}
              onChange={({ currentTarget }) => onWay({ [name]: currentTarget.value })}
            />
          </div>
        ))}
      </div>
    </details>
  );
}

/** The box has the file's name already. */
const inFile = (finding: Finding) => ({
  ...finding,
  place: { ...finding.place, source: undefined },
});

/** What is to be said of the last file that was opened. */
export function OpenedList({ purpose }: { purpose: Opening['purpose'] }) {
  const last = opening.value;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (last?.faults.length) box.current?.scrollIntoView({ block: 'center' });
  }, [last]);
  if (last?.purpose !== purpose) return <div aria-live="polite" />;
  const { name, way, faults, notes, readings } = last;
  const onWay = (more: Way) => last.again({ ...way, ...more });
  const outcome =
    readings.length > 0 ? ': which do you mean?' : " wasn't opened, and your work is as it was.";
  return (
    <div aria-live="polite">
      <div class="opened" ref={box}>
        <p>
          <b>{name}</b>
          {faults.length > 0 ? outcome : ' is read.'}
        </p>
        <Findings
          findings={faults.map(inFile)}
          kind={readings.length > 0 ? 'note' : 'fault'}
          onWay={onWay}
        />
        <Findings findings={notes.map(inFile)} kind="note" onWay={onWay} />
        <Readings readings={readings} onWay={onWay} />
        <WayOfReading way={way} isFile onWay={onWay} />
        <button
          type="button"
          class="close"
          aria-label={`Dismiss what is said of ${name}`}
          onClick={() => (opening.value = undefined)}
        >
          ×
        </button>
      </div>
    </div>
  );
}
