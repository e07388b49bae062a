// Diagnostics as sentences. A setting that one of them names is a button.
import { PREDICATES, isCommand } from '../../base/diagnostics.js';
import type { Diagnostic, Message, Setting } from '../../base/diagnostics.js';
import { capitalised, escapeControls, formatCount } from '../../base/format.js';
import { SOURCES } from '../messages.js';
import type { ListOptions } from '../model/deck.js';
import { diagnosticsAt, goTo, goToRow, idOf } from './anchors.js';
import { fixText, labelOf, listOptionText, placeText } from './format.js';
import { LIST_OPTION_LABELS } from './labels.js';
import { applyFix } from './values.js';

const MOST_SHOWN = 5;

type OnOptions = (options: ListOptions) => void;

function Part({ part, onOptions }: { part: string | Setting; onOptions?: OnOptions }) {
  if (typeof part === 'string') return escapeControls(part);
  const { key } = part;
  const value = part.value === undefined ? undefined : String(part.value);
  const label = labelOf(key);
  if (!label && (value === undefined || !onOptions)) return <>“{LIST_OPTION_LABELS[key] ?? key}”</>;
  const use = () => {
    if (!label) onOptions?.({ [key]: value });
    else if (value === undefined) goTo(key);
    else applyFix(part);
  };
  const button = (
    <button class="inline" onClick={use}>
      {label ? fixText(part) : listOptionText(part)}
    </button>
  );
  // A label may be a phrase, which only quotes make a part of the sentence.
  return value === undefined ? <span style={{ whiteSpace: 'nowrap' }}>“{button}”</span> : button;
}

export function Sentence(props: { words: Message; isOpen?: boolean; onOptions?: OnOptions }) {
  const { words, isOpen, onOptions } = props;
  const parts = [words].flat().filter((part) => part !== '');
  const last = parts.at(-1);
  return (
    <>
      {parts.map((part, at) => (
        <Part
          part={at === 0 && !isOpen && typeof part === 'string' ? capitalised(part) : part}
          onOptions={onOptions}
        />
      ))}
      {typeof last === 'string' && /[.?]$/.test(last) ? ' ' : '. '}
    </>
  );
}

interface Props {
  readonly diagnostics: readonly Diagnostic[];
  readonly onOptions?: OnOptions;
}

export function DiagnosticList({ diagnostics, onOptions }: Props) {
  const more = diagnostics.length - MOST_SHOWN;
  const kind = diagnostics[0]?.severity === 'error' ? 'fault' : 'note';
  return (
    <>
      {diagnostics.slice(0, MOST_SHOWN).map(({ code, place, message, hints }) => {
        const where = placeText(place);
        const joint = PREDICATES.some((one) => one === code) ? ' ' : ': ';
        const row = place?.source === SOURCES.table && place.row;
        return (
          <p class={kind}>
            {row ? (
              <button class="inline" onClick={() => goToRow(row)}>
                {where}
              </button>
            ) : (
              <b>{where}</b>
            )}
            {where && <b>{joint}</b>}
            <Sentence words={message} isOpen={where !== ''} onOptions={onOptions} />
            {hints.map(
              (hint) => !isCommand(hint) && <Sentence words={hint} onOptions={onOptions} />,
            )}
          </p>
        );
      })}
      {more > 0 && <p class={kind}>And {formatCount(more, `more ${kind}`)}.</p>}
    </>
  );
}

/** All that is said at one place on the page. It is always there, so that a screen reader hears it change. */
export function DiagnosticsAt(props: { anchor: string; help?: string; onOptions?: OnOptions }) {
  const { anchor, help, onOptions } = props;
  const those = (areErrors: boolean) =>
    diagnosticsAt(anchor).filter(({ severity }) => (severity === 'error') === areErrors);
  return (
    <div id={`${idOf(anchor)}-said`} class="said">
      {help && <p class="help">{help}</p>}
      <div aria-live="polite">
        <DiagnosticList diagnostics={those(true)} onOptions={onOptions} />
      </div>
      <DiagnosticList diagnostics={those(false)} onOptions={onOptions} />
    </div>
  );
}
