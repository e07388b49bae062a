// Edits the rules, with a box for each text. Their pictures are kept as they are.
import { Fragment } from 'preact';
import { capitalised } from '../../base/format.js';
import { Entries } from './entries.js';
import { EntryText } from './entry-text.js';
import { blockName, stepsSoFar, variantsOf, whatIsDrawn, writtenBlock } from './rules-blocks.js';
import type { Block, Passage } from './rules-blocks.js';

const BLANK = { text: '' };
const NEW_BLOCKS: Readonly<Record<string, Block>> = {
  'Add a heading': { kind: 'heading', passage: BLANK },
  'Add a paragraph': { kind: 'text', passage: BLANK },
  'Add steps': { kind: 'steps', items: [BLANK] },
};

interface Props {
  readonly blocks: readonly Block[];
  readonly onChange: (written: object[]) => void;
}

export function Rules({ blocks, onChange }: Props) {
  return (
    <Entries
      entries={blocks}
      onChange={(all) => onChange(all.map(writtenBlock))}
      nameOf={(block, at) => blockName(block, blocks.slice(0, at))}
      adding={(add) =>
        Object.entries(NEW_BLOCKS).map(([text, block]) => (
          <button key={text} onClick={() => add(block)}>
            {text}
          </button>
        ))
      }
    >
      {(block, set, at) => <Texts block={block} before={blocks.slice(0, at)} onChange={set} />}
    </Entries>
  );
}

interface TextsProps {
  readonly block: Block;
  readonly before: readonly Block[];
  readonly onChange: (block: Block) => void;
}

function Texts({ block, before, onChange }: TextsProps) {
  const name = blockName(block, before);
  if ('written' in block)
    return (
      <>
        <p class="help">{whatIsDrawn(block.written)}</p>
        {block.kind === 'example' && (
          <EntryText
            label={`Caption of ${name}`}
            value={block.caption ?? ''}
            placeholder="Caption"
            isLong
            onType={(caption) => onChange({ ...block, caption })}
          />
        )}
      </>
    );
  if ('passage' in block)
    return (
      <PassageText
        name={name}
        passage={block.passage}
        isHeading={block.kind === 'heading'}
        onChange={(passage) => onChange({ ...block, passage })}
      />
    );
  const [noun, first] = block.kind === 'steps' ? ['step', stepsSoFar(before) + 1] : ['point', 1];
  const nameOf = (_: Passage, at: number) => `${noun} ${first + at}`;
  return (
    <div role="group" aria-label={capitalised(name)}>
      <Entries
        entries={block.items}
        onChange={(items) => onChange({ ...block, items })}
        nameOf={nameOf}
        adding={(add) => <button onClick={() => add(BLANK)}>Add a {noun}</button>}
      >
        {(item, set, at) => <PassageText name={nameOf(item, at)} passage={item} onChange={set} />}
      </Entries>
    </div>
  );
}

interface PassageProps {
  readonly name: string;
  readonly passage: Passage;
  readonly isHeading?: boolean;
  readonly onChange: (passage: Passage) => void;
}

function PassageText({ name, passage, isHeading, onChange }: PassageProps) {
  const box = (part: string, label: string) => (
    <EntryText
      label={label}
      value={passage[part] ?? ''}
      isLong={!isHeading}
      onType={(text) => onChange({ ...passage, [part]: text })}
    />
  );
  return (
    <div class={isHeading ? 'passage heading' : 'passage'}>
      {box('text', capitalised(name))}
      {variantsOf(passage).map(({ variant, how, when }) => (
        <Fragment key={variant}>
          <p class="help">
            {how}, {when}:
          </p>
          {box(variant, `${capitalised(name)}, ${when}`)}
        </Fragment>
      ))}
    </div>
  );
}
