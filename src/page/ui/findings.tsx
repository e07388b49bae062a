// Faults and notes as sentences. A setting that one of them names is a button.
import type { Finding } from '../../base/findings.js';
import type { Part, Phrase } from '../../base/phrase.js';
import { capitalised, counted, printable } from '../../base/wording.js';
import { setKey } from '../state/settings.js';
import type { Way } from '../work.js';
import { findingsAt, goTo, idOf } from './anchors.js';
import { WAY_LABELS } from './labels.js';
import { labelOf, optionText, placeText, wayText } from './wording.js';

const MOST_SHOWN = 5;
/** A message that starts so goes on from its place, as in "Title is empty". */
const GOES_ON = /^(is|has|can't|needs|conflicts|gives|stands|says|counts) /;

type OnWay = (way: Way) => void;

function Said({ part, onWay }: { part: Part; onWay?: OnWay }) {
  if (typeof part === 'string') return <>{printable(part)}</>;
  if (!('setting' in part)) return null;
  const { setting } = part;
  const value = part.value === undefined ? undefined : String(part.value);
  const label = labelOf(setting);
  if (!label && (value === undefined || !onWay)) return <>“{WAY_LABELS[setting] ?? setting}”</>;
  const use = () => {
    if (!label) onWay?.({ [setting]: value });
    else if (value === undefined) goTo(setting);
    else setKey(setting, value);
  };
  const withValue = value === undefined ? label : `${label}: ${optionText(setting, value)}`;
  return (
    <button type="button" class="inline" onClick={use}>
      {label ? withValue : wayText(part)}
    </button>
  );
}

function Sentence({ words, isOpen, onWay }: { words: Phrase; isOpen?: boolean; onWay?: OnWay }) {
  const parts = [words].flat().filter((part) => part !== '');
  const last = parts.at(-1);
  return (
    <>
      {parts.map((part, at) => (
        <Said
          part={at === 0 && !isOpen && typeof part === 'string' ? capitalised(part) : part}
          onWay={onWay}
        />
      ))}
      {typeof last === 'string' && /[.?]$/.test(last) ? ' ' : '. '}
    </>
  );
}

interface Props {
  readonly findings: readonly Finding[];
  readonly kind: 'fault' | 'note';
  readonly onWay?: OnWay;
}

export function Findings({ findings, kind, onWay }: Props) {
  const more = findings.length - MOST_SHOWN;
  return (
    <>
      {findings.slice(0, MOST_SHOWN).map(({ place, message, hint }) => {
        const where = placeText(place);
        const [first] = [message].flat();
        const joint = typeof first === 'string' && GOES_ON.test(first) ? ' ' : ': ';
        return (
          <p class={kind}>
            {where && <b>{where + joint}</b>}
            <Sentence words={message} isOpen={where !== ''} onWay={onWay} />
            {hint && <Sentence words={hint} onWay={onWay} />}
          </p>
        );
      })}
      {more > 0 && <p class={kind}>And {counted(more, `more ${kind}`)}.</p>}
    </>
  );
}

/** All that is said at one place on the page. It is always there, so that a screen reader hears it change. */
export function Beside({ anchor, help, onWay }: { anchor: string; help?: string; onWay?: OnWay }) {
  const here = findingsAt(anchor);
  const those = (areFaults: boolean) =>
    here.flatMap(({ finding, isFault }) => (isFault === areFaults ? finding : []));
  return (
    <div id={`${idOf(anchor)}-said`} class="said">
      {help && <p class="help">{help}</p>}
      <div aria-live="polite">
        <Findings findings={those(true)} kind="fault" onWay={onWay} />
      </div>
      <Findings findings={those(false)} kind="note" onWay={onWay} />
    </div>
  );
}
