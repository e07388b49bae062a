// Puts Hebrew and Arabic, and any digits or Latin among them, in the order they are seen.
import bidiFactory from 'bidi-js';
import { hasRightToLeft, unmarked } from '../base/direction.js';

export interface Run {
  /** In reading order: shaping reverses it. */
  readonly text: string;
  readonly isRightToLeft: boolean;
}

let bidi: ReturnType<typeof bidiFactory> | undefined;

/** Runs of one direction, from left to right on the page. */
export function directionalRuns(text: string): Run[] {
  if (!hasRightToLeft(text)) return [{ text: unmarked(text), isRightToLeft: false }];
  bidi ??= bidiFactory();
  const embedding = bidi.getEmbeddingLevels(text);
  const runs: { text: string; level: number }[] = [];
  for (const at of bidi.getReorderedIndices(text, embedding)) {
    const unit = text.charAt(at);
    const level = embedding.levels[at] ?? 0;
    const last = runs.at(-1);
    const shown = level % 2 === 1 ? (bidi.getMirroredCharacter(unit) ?? unit) : unit;
    if (!last || last.level !== level) runs.push({ text: shown, level });
    else last.text = level % 2 === 1 ? shown + last.text : last.text + shown;
  }
  return runs.map((run) => ({ text: unmarked(run.text), isRightToLeft: run.level % 2 === 1 }));
}
