// The flat shape of a tuck box: its panels, the line round it and its folds.
import type { Size } from '../../base/lengths.js';
import { after, below, rect } from '../../drawing/geometry.js';
import { svg, type Segment } from '../../drawing/shapes.js';

/** Added to each inside measure, for the paper's thickness and a wobbly fold. */
const PLAY = 1.5;
const SHALLOWEST = 6;
/** Colour runs this far past a fold, so that no white shows at the edge. */
const PAST = 1;

export function boxNet(card: Size, stack: number) {
  const width = card.width + PLAY;
  const height = card.height + PLAY;
  const depth = Math.max(SHALLOWEST, stack + PLAY);
  const seamWidth = Math.min(10, depth - 1);
  const tuckHeight = Math.min(14, height / 3);
  const top = tuckHeight + depth;
  const foot = top + height;

  const seam = rect(0, top, seamWidth, height);
  const back = after(seam, width);
  const left = after(back, depth);
  const front = after(left, width);
  const right = after(front, depth);
  const tuck = rect(back.x, 0, width, tuckHeight);
  const lid = below(tuck, depth);
  const bottom = below(front, depth);
  const underBottom = below(back, depth - 1);
  const end = right.x + depth;

  const flap = Math.min(width / 2 - 1, 16);
  const slant = Math.min(3, depth / 4);
  const tip = top - Math.min(flap, top);
  const slit = Math.min(5, width / 6, flap);
  // The edge next to the front has a square shoulder, which slips into the slit.
  const shoulder = top - Math.min(slit - 1, (top - tip) / 2);
  const step = slant * 0.6;
  const leftFlap = svg`L${left.x + 0.6} ${top}L${left.x + slant} ${tip}H${front.x - slant}L${front.x - step} ${shoulder - step}L${front.x - 0.3} ${shoulder}V${top}`;
  const rightFlap = svg`H${right.x + 0.3}V${shoulder}L${right.x + step} ${shoulder - step}L${right.x + slant} ${tip}H${end - slant}L${end - 0.6} ${top}H${end}`;
  const footFlap = (x: number) =>
    svg`L${x - 0.6} ${foot}L${x - slant} ${foot + Math.min(flap, depth)}H${x - depth + slant}L${x - depth + 0.6} ${foot}H${x - depth}`;
  const round = Math.min(8, tuckHeight - 1);
  // The thumb notch's radius.
  const notch = Math.min(8, width / 5, tuckHeight - 2);
  const middle = front.x + width / 2;
  const thumb = svg`H${middle - notch}A${notch} ${notch} 0 0 0 ${middle + notch} ${top}`;
  const outline = [
    svg`M0 ${top + 3}L${back.x} ${top}V${tuckHeight}H${back.x + 0.6}V${round}`,
    svg`Q${back.x + 0.6} 0 ${back.x + round} 0H${left.x - round}Q${left.x - 0.6} 0 ${left.x - 0.6} ${round}`,
    svg`V${tuckHeight}H${left.x}V${top}`,
    leftFlap,
    thumb,
    rightFlap,
    svg`V${foot}`,
    footFlap(end),
    svg`V${foot + depth}H${front.x}V${foot}`,
    footFlap(front.x),
    svg`L${left.x - 1} ${foot + depth - 1}H${back.x + 1}L${back.x} ${foot}L0 ${foot - 3}Z`,
  ].join('');
  // At each end of the tuck's fold. They catch on the small flaps, and lock the lid.
  const slits = svg`M${back.x} ${tuckHeight}h${slit}v-1.2M${left.x} ${tuckHeight}h${-slit}v-1.2`;
  // All that shows of the closed box, and a little past each fold. It leaves the thumb notch and the slits bare.
  const outside = [
    svg`M${back.x - PAST} ${top + PAST}L${back.x} ${top}V${tuckHeight + 0.5}H${left.x}V${top - PAST}H${front.x}V${top}`,
    thumb,
    svg`H${right.x}V${top - PAST}H${end}V${foot + PAST}H${right.x}V${foot + depth}H${front.x}V${foot + PAST}`,
    svg`H${back.x}V${foot}L${back.x - PAST} ${foot - PAST}Z`,
  ].join('');
  const folds: Segment[] = [
    ...[back, left, front, right].map(({ x }): Segment => [x, top, x, foot]),
    [back.x + slit, tuckHeight, left.x - slit, tuckHeight],
    [back.x, top, front.x, top],
    [right.x, top, end, top],
    [back.x, foot, end, foot],
  ];
  return {
    size: { width: end, height: foot + depth },
    panels: { seam, back, left, front, right, lid, tuck, bottom, underBottom },
    outline,
    slits,
    outside,
    notch,
    // The waste paper beside the lid.
    offcut: rect(left.x + 3, 0, end - left.x - 3, tip - 2),
    folds,
  };
}
