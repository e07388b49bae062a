// The page: three questions, and the sheets beside them.
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useId } from 'preact/hooks';
import { licences } from '../browser/embedded.js';
import { deck, open, product, setup } from '../browser/live.js';
import { sumsOf } from '../model/sums.js';
import { Bar } from './bar.js';
import { Controls, shownFields } from './controls.js';
import { Desk } from './desk.js';
import { Dialog } from './dialog.js';
import { OfflineState } from './fetching.js';
import { Header } from './header.js';
import { Letters, SumsAndPieces } from './letters.js';
import { Products } from './make.js';
import { More } from './more.js';
import { Pieces } from './pieces.js';

const PANELS = { paper: 'Size and printing', look: 'Make it yours' };

export function App() {
  return (
    <>
      <Header />
      <main>
        <Products />
        <Desk />
        <Questions />
        <Bar />
      </main>
      <DropZone />
    </>
  );
}

function Question(props: { title: string; step?: number; children: ComponentChildren }) {
  const { title, step, children } = props;
  const id = useId();
  return (
    <section aria-labelledby={id}>
      <h2 id={id} data-step={step}>
        {title}
      </h2>
      {children}
    </section>
  );
}

function Questions() {
  const hasLetters = setup.value?.hasLetters ?? true;
  const { panel, about, needsNoDeck } = product.value;
  const fields = shownFields();
  const hasSums = sumsOf(deck.value) !== undefined;
  const hasNames = fields.some(({ name }) => name === 'players');
  const first = `Title${hasNames ? ', names' : ''} and paper`;
  return (
    <div class="questions">
      <p class="about">{about}</p>
      {!setup.value?.pictured.length && <Pieces />}
      {hasLetters && (
        <Question title={`With which ${hasSums ? 'sums' : 'letters'}`} step={2}>
          {hasSums ? <SumsAndPieces /> : <Letters />}
        </Question>
      )}
      <Question title={needsNoDeck ? 'On what paper' : first} step={hasLetters ? 3 : 2}>
        <Controls panel="first" />
      </Question>
      {Object.entries(PANELS).map(
        ([name, title]) =>
          fields.some((field) => field.panel === name) && (
            <Question key={name} title={title}>
              <Controls panel={name} />
            </Question>
          ),
      )}
      {panel && (
        <Question title="Rows and columns">
          <Controls panel={panel} />
        </Question>
      )}
      <More />
      <Credits />
    </div>
  );
}

function Credits() {
  const isOpen = useSignal(false);
  return (
    <div class="credits">
      <p>
        <OfflineState /> Nothing that you type or open leaves this device, and your work is
        remembered in this browser alone. Alphabet Runner is by Ras, and Kidscrabble by Peyton
        Reese; letterdeck is unofficial.{' '}
        <button class="inline" onClick={() => (isOpen.value = true)}>
          Licences
        </button>
      </p>
      {isOpen.value && (
        <Dialog title="Licences" onClose={() => (isOpen.value = false)}>
          {() => <pre tabIndex={0}>{licences()}</pre>}
        </Dialog>
      )}
    </div>
  );
}

/** A file may be dropped anywhere. */
function DropZone() {
  const isOver = useSignal(false);
  useEffect(() => {
    const hasFiles = ({ dataTransfer }: DragEvent) =>
      dataTransfer?.types.includes('Files') ?? false;
    addEventListener('dragover', (event) => {
      isOver.value = hasFiles(event);
      if (isOver.value) event.preventDefault();
    });
    addEventListener('dragleave', ({ relatedTarget }) => (isOver.value &&= relatedTarget !== null));
    addEventListener('drop', (event) => {
      isOver.value = false;
      if (!hasFiles(event)) return;
      event.preventDefault();
      open([...(event.dataTransfer?.files ?? [])]);
    });
  }, []);
  return isOver.value ? (
    <div class="drop">Drop a list, a deck, a design, photos or a font</div>
  ) : null;
}
