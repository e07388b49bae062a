// One real sheet, as the core paints it. Its text is outlines, so none of it can be markup.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { SvgParts } from '../../export/svg-painter.js';
import { previewWorker } from '../browser/live.js';
import { paint } from './paint.js';

interface Props {
  readonly revision: number;
  readonly at: number;
  readonly caption: string;
  readonly style: Record<string, string>;
}

export function Sheet({ revision, at, caption, style }: Props) {
  const paper = useRef<HTMLDivElement>(null);
  const last = useRef<SvgParts>(undefined);
  const [painted, setPainted] = useState<number>();
  useLayoutEffect(() => {
    let isLatest = true;
    const show = (picture?: SvgParts) => {
      if (!isLatest || !picture || !paper.current) return;
      paint(paper.current, picture, last.current);
      last.current = picture;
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
      style={style}
    />
  );
}
