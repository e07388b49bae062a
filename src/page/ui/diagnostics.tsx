// Faults and notes as sentences. A setting that one of them names is a button.
import type { Diagnostic } from '../../base/diagnostics.js';
import { capitalised, escapeControls, formatCount } from '../../base/format.js';
import type { Message, MessagePart } from '../../base/message.js';
import { setKey } from '../state/settings.js';
import type { ListOptions } from '../work.js';
import { diagnosticsAt, goTo, idOf } from './anchors.js';
import { labelOf, listOptionText, optionText, placeText } from './format.js';
import { LIST_OPTION_LABELS } from './labels.js';

const MOST_SHOWN = 5;
/** A message that starts so goes on from its place, as in "Title is empty". */
const GOES_ON = /^(is|has|can't|needs|conflicts|gives|stands|says|counts) /;

type OnOptions = (way: ListOptions) => void;

function Part({ part, onOptions }: { part: MessagePart; onOptions?: OnOptions }) {
  if (typeof part === 'string') return <>{escapeControls(part)}</>;
  if (!('setting' in part)) return null;
  const { setting } = part;
  const value = part.value === undefined ? undefined : String(part.value);
  const label = labelOf(setting);
  if (!label && (value === undefined || !onOptions))
    return <>“{LIST_OPTION_LABELS[setting] ?? setting}”</>;
  const use = () => {
    if (!label) onOptions?.({ [setting]: value });
    else if (value === undefined) goTo(setting);
    else setKey(setting, value);
  };
  const withValue = value === undefined ? label : `${label}: ${optionText(setting, value)}`;
  return (
    <button type="button" class="inline" onClick={use}>
      {label ? withValue : listOptionText(part)}
    </button>
  );
}

function Sentence({
  words,
  isOpen,
  onOptions,
}: {
  words: Message;
  isOpen?: boolean;
  onOptions?: OnOptions;
}) {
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
  readonly kind: 'fault' | 'note';
  readonly onOptions?: OnOptions;
}

export function DiagnosticList({ diagnostics, kind, onOptions }: Props) {
  const more = diagnostics.length - MOST_SHOWN;
  return (
    <>
      {diagnostics.slice(0, MOST_SHOWN).map(({ place, message, hint }) => {
        const where = placeText(place);
        const [first] = [message].flat();
        const joint = typeof first === 'string' && GOES_ON.test(first) ? ' ' : ': ';
        return (
          <p class={kind}>
            {where && <b>{where + joint}</b>}
            <Sentence words={message} isOpen={where !== ''} onOptions={onOptions} />
            {hint && <Sentence words={hint} onOptions={onOptions} />}
          </p>
        );
      })}
      {more > 0 && <p class={kind}>And {formatCount(more, `more ${kind}`)}.</p>}
    </>
  );
}

/** All that is said at one place on the page. It is always there, so that a screen reader hears it change. */
export function DiagnosticsAt({
  anchor,
  help,
  onOptions,
}: {
  anchor: string;
  help?: string;
  onOptions?: OnOptions;
}) {
  const here = diagnosticsAt(anchor);
  const those = (areErrors: boolean) =>
    here.flatMap(({ diagnostic, isError }) => (isError === areErrors ? diagnostic : []));
  return (
    <div id={`${idOf(anchor)}-said`} class="said">
      {help && <p class="help">{help}</p>}
      <div aria-live="polite">
        <DiagnosticList diagnostics={those(true)} kind="fault" onOptions={onOptions} />
      </div>
      <DiagnosticList diagnostics={those(false)} kind="note" onOptions={onOptions} />
    </div>
  );
}
