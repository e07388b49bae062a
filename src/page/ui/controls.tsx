// A control for each key that the sheets depend on, made from its declaration.
import { isAutomaticMenu, textOf, type Field } from '../field.js';
import { PRINTER_KEYS, patchedAt } from '../model/deck.js';
import { DESIGN, LOOK } from '../model/design.js';
import { isGame } from '../model/products.js';
import { START } from '../model/start.js';
import { sumsOf } from '../model/sums.js';
import {
  deck,
  isStale,
  open,
  preview,
  printer,
  product,
  setKey,
  setup,
  sheets,
} from '../browser/live.js';
import { ariaProps, hasError, idOf, isFix } from './anchors.js';
import { ColourChoice, GroupColours } from './colours.js';
import { DiagnosticsAt } from './diagnostics.js';
import { FirstPlace } from './first-place.js';
import { KeyEditor } from './key-editor.js';
import { optionsOf } from './format.js';
import { Checkboxes, FileButton, Menu, RadioGroup, typedBox } from './inputs.js';
import { Length } from './length.js';
import { LIST_VIEWS } from './list-view.js';
import { DesignChoice, Looks } from './looks.js';
import { PictureChoice } from './picture-choice.js';
import { Players } from './players.js';
import { Sums } from './sums.js';
import { valueOf } from './values.js';

/** Those that count for the sheets, and any that has a fault or could mend one. */
export function shownFields(): Field[] {
  const { fields = [], hasLetters, hasValues } = setup.value ?? {};
  const hasSums = sumsOf(deck.value) !== undefined;
  const counts = (name: string) => {
    if (name === 'sums') return hasSums;
    if (name === START && !preview.value?.stock) return false;
    // Points belong to one alphabet.
    if (name === 'alphabet') return hasLetters && !hasValues && !hasSums;
    return sheets.value?.used.includes(name) ?? true;
  };
  return fields.flatMap((field) => {
    const { name } = field;
    if (product.value.needsNoDeck && PRINTER_KEYS.includes(name))
      return { ...field, panel: 'first' };
    // The test has two sides, whoever turns the sheet.
    if (product.value.needsNoDeck && name === 'print.backs')
      return {
        ...field,
        panel: 'first',
        choices: ['duplex', 'manual'],
        fallback: printer.value['print.refeed'] ? 'manual' : 'duplex',
      };
    const isAsked = name === 'players' && LIST_VIEWS.names.value.question;
    if (!(counts(name) || isAsked || hasError(name) || isFix(name))) return [];
    // A game's cards have their look already, so others wait under More.
    return isGame(product.value) && [LOOK, DESIGN].includes(name)
      ? { ...field, panel: 'Cards' }
      : field;
  });
}

export function Controls({ panel }: { panel: string }) {
  return (
    <div class="controls" inert={isStale.value}>
      {shownFields()
        .filter((field) => field.panel === panel)
        .map((field) => (
          <Control key={field.name} field={field} />
        ))}
    </div>
  );
}

const GROUPED = [
  'choice',
  'colour',
  'colours',
  'suits',
  'font',
  'picture',
  'looks',
  'design',
  'sums',
];

function Control({ field }: { field: Field }) {
  const { name, kind, label: text, help, widget = kind } = field;
  const id = idOf(name);
  const onOptions = widget === 'players' ? LIST_VIEWS.names.value.readAs : undefined;
  const said = <DiagnosticsAt anchor={name} help={help} onOptions={onOptions} />;
  const input = <Input field={field} id={`${id}-input`} />;
  if (field.editor || name === START || GROUPED.includes(widget))
    return (
      <fieldset id={id} class="control" aria-describedby={`${id}-said`}>
        <legend>{text}</legend>
        {input}
        {said}
      </fieldset>
    );
  const label = <label for={`${id}-input`}>{text}</label>;
  const isNarrow = ['number', 'length'].includes(widget) && !help && !hasError(name);
  return (
    <div id={id} class={`control ${widget}${isNarrow ? ' narrow' : ''}`}>
      {widget === 'switch' ? [input, label] : [label, input]}
      {said}
    </div>
  );
}

function Input({ field, id }: { field: Field; id: string }) {
  const { name, kind, widget = kind, choices, fallback, least, most } = field;
  // A built-in deck's title only stands in.
  const standsIn = name === 'name' && !deck.value.opened && !patchedAt(deck.value, name);
  const value = standsIn ? '' : valueOf(field);
  const set = (next?: string) => setKey(name, next);
  const own = { id, ...ariaProps(name) };
  const typed = { ...own, ...typedBox(value, set), placeholder: fallback };

  if (field.editor) return <KeyEditor field={field} editor={field.editor} />;
  if (name === START) return <FirstPlace />;
  switch (widget) {
    case 'switch':
      return (
        <input
          {...own}
          type="checkbox"
          checked={value !== 'false'}
          onChange={() => setKey(name, value === 'false')}
        />
      );
    case 'choice':
      return (
        <RadioGroup
          options={optionsOf(name, fallback ? choices : ['', ...choices])}
          value={value || fallback}
          onChoose={set}
        />
      );
    case 'menu': {
      const written = textOf(field.written);
      const named = optionsOf(name, [...new Set([...choices, value, written])].filter(Boolean));
      named.sort(([, a], [, b]) => a.localeCompare(b));
      // Automatic is no choice, so it can't overrule what a file names, as None does.
      const isNamed = isAutomaticMenu(field) && written !== '';
      return (
        <Menu
          {...own}
          options={isNamed ? named : [...optionsOf(name, ['']), ...named]}
          value={isNamed ? value || written : value}
          onChoose={(next) => set(next === written ? undefined : next)}
        />
      );
    }
    case 'number':
      return (
        <input
          {...typed}
          type="number"
          min={least}
          max={most}
          placeholder={fallback || 'Automatic'}
        />
      );
    case 'suits':
      return (
        <Checkboxes
          options={optionsOf(name, choices)}
          value={value.toLowerCase().split(/[\s,]+/)}
          onChoose={(all) => set(all.join(',') || 'none')}
        />
      );
    case 'sums':
      return <Sums id={id} />;
    case 'length':
      return <Length field={field} id={id} />;
    case 'players':
      return <Players field={field} id={id} />;
    case 'colour':
      return <ColourChoice value={value} onChoose={set} />;
    case 'colours':
      return <GroupColours />;
    case 'looks':
      return <Looks field={field} />;
    case 'design':
      return <DesignChoice />;
    case 'font':
      return <Font value={value} />;
    case 'picture':
      return <PictureChoice field={field} />;
    case 'lines':
      return <textarea {...typed} class="code" rows={Math.min(14, value.split('\n').length + 1)} />;
    default:
      return (
        <input
          {...typed}
          type="text"
          dir="auto"
          placeholder={name === 'name' ? sheets.value?.title : fallback}
        />
      );
  }
}

function Font({ value }: { value: string }) {
  return (
    <div class="row">
      <span class="grows">{value || 'Andika, drawn for early readers'}</span>
      <FileButton accept=".ttf,.otf,.ttc,.woff" onFiles={open}>
        Use a font file
      </FileButton>
      {value && <button onClick={() => setKey('font', '')}>Back to Andika</button>}
    </div>
  );
}
