// One real sheet, as the core paints it. Its text is outlines, so none of it can be markup.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Size } from '../../base/lengths.js';
import { previewWorker } from '../state/workers.js';

interface Props {
  readonly revision: number;
  readonly at: number;
  readonly caption: string;
  readonly size: Size;
}

/** In a shadow root, as every sheet has the same ids. An <img> would take four times as long. */
function paint(paper: HTMLElement, svg: string): void {
  const { documentElement: sheet } = new DOMParser().parseFromString(svg, 'image/svg+xml');
  for (const side of ['width', 'height']) sheet.setAttribute(side, '100%');
  sheet.setAttribute('aria-hidden', 'true');
  (paper.shadowRoot ?? paper.attachShadow({ mode: 'open' })).replaceChildren(sheet);
}

export function Sheet({ revision, at, caption, size }: Props) {
  const paper = useRef<HTMLDivElement>(null);
  const last = useRef('');
  const [painted, setPainted] = useState<number>();
  useLayoutEffect(() => {
    let isLatest = true;
    const show = (svg?: string) => {
      if (!isLatest || !svg || !paper.current) return;
      if (svg !== last.current) paint(paper.current, svg);
      last.current = svg;
      setPainted(revision);
    };
    // If the worker was ended, whatever follows that asks again.
    previewWorker.run('sheet', { revision, at }).then(show, () => undefined);
    return () => void (isLatest = false);
  }, [revision, at]);
  return (
    <div
      ref={paper}
      class="paper"
      role="img"
      aria-label={caption}
      aria-busy={painted !== revision}
      style={{ width: `${size.width}px`, height: `${size.height}px` }}
    />
  );
}
