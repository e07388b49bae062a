// How a list is read: the readings to choose from, and the options behind them.
import { useEffect, useId, useRef } from 'preact/hooks';
import type { Diagnostic, Reading } from '../../base/diagnostics.js';
import { readingSample } from '../../base/render-diagnostics.js';
import { opening, type Opening } from '../state/opening.js';
import type { ListOptions } from '../work.js';
import { DiagnosticList, type OnOptions } from './diagnostics.js';
import { listOptionText } from './format.js';
import { AS_TYPED, Menu } from './inputs.js';
import { LIST_OPTION_LABELS, SPLIT_LABELS, STRAY_LABELS } from './labels.js';

const EXAMPLES = {
  header: '1, or none',
  columns: 'letter, count, back, skip',
  sheet: 'Its name',
  encoding: 'windows-1250',
};

export function Readings(props: { readings: readonly Reading[]; onOptions: OnOptions }) {
  const { readings, onOptions } = props;
  if (readings.length === 0) return null;
  return (
    <div class="readings" role="group" aria-label="Which do you mean?">
      {readings.map((reading) => (
        <button
          type="button"
          onClick={() =>
            onOptions(
              Object.fromEntries(reading.options.map(({ key, value }) => [key, String(value)])),
            )
          }
        >
          <b>{reading.options.map(listOptionText).join('. ')}</b>
          <span>{readingSample(reading, readings).replace(/ (?=[×(])/g, '\u00a0')}</span>
        </button>
      ))}
    </div>
  );
}

export function ListOptionsForm(props: {
  options: ListOptions;
  isFile?: boolean;
  onOptions: OnOptions;
}) {
  const { options, isFile, onOptions } = props;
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
            <label for={id + name}>{LIST_OPTION_LABELS[name]}</label>
            <Menu
              id={id + name}
              options={Object.entries({ '': 'Automatic', ...labels }).map(([value, text]) => ({
                value,
                text,
              }))}
              value={options[name] ?? ''}
              onChoose={(value) => onOptions({ [name]: value })}
            />
          </div>
        ))}
        {typed.map((name) => (
          <div key={name + options[name]} class="control narrow">
            <label for={id + name}>{LIST_OPTION_LABELS[name]}</label>
            <input
              {...AS_TYPED}
              id={id + name}
              type="text"
              defaultValue={options[name]}
              placeholder={EXAMPLES[name]}
              onChange={({ currentTarget }) => onOptions({ [name]: currentTarget.value })}
            />
          </div>
        ))}
      </div>
    </details>
  );
}

/** The box has the file's name already. */
const inFile = (diagnostic: Diagnostic) => ({
  ...diagnostic,
  place: { ...diagnostic.place, source: undefined },
});

/** What is to be said of the last file that was opened. */
export function OpenedList({ purpose }: { purpose: Opening['purpose'] }) {
  const last = opening.value;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (last?.errors.length) box.current?.scrollIntoView({ block: 'center' });
  }, [last]);
  if (last?.purpose !== purpose) return <div aria-live="polite" />;
  const { name, options, errors, warnings, readings } = last;
  const onOptions = (more: ListOptions) => last.again({ ...options, ...more });
  const outcome =
    readings.length > 0 ? ': which do you mean?' : " wasn't opened, and your work is as it was.";
  return (
    <div aria-live="polite">
      <div class="opened" ref={box}>
        <p>
          <b>{name}</b>
          {errors.length > 0 ? outcome : ' is read.'}
        </p>
        <DiagnosticList
          diagnostics={errors.map(inFile)}
          isQuestion={readings.length > 0}
          onOptions={onOptions}
        />
        <DiagnosticList diagnostics={warnings.map(inFile)} onOptions={onOptions} />
        <Readings readings={readings} onOptions={onOptions} />
        <ListOptionsForm options={options} isFile onOptions={onOptions} />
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
