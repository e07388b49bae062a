// Puts a sheet on its paper. Each of its parts has a group, which is left alone if it shows that part already.
import type { SvgParts } from '../../export/svg-painter.js';

type Part = string | SvgParts;

const svgElement = (name: string) => document.createElementNS('http://www.w3.org/2000/svg', name);

/** In a shadow root, as every sheet has the same ids. An <img> would take four times as long. */
export function paint(paper: HTMLElement, sheet: SvgParts, last?: SvgParts): void {
  const root = paper.shadowRoot ?? paper.attachShadow({ mode: 'open' });
  repaint(root.firstElementChild ?? root.appendChild(svgElement('svg')), sheet, last);
}

/** `last` is what the group shows, which spares parsing it again. */
function repaint(group: Element, next: Part, last?: Part): void {
  if (next === last) return;
  if (typeof next === 'string') {
    const fresh = svgElement('g');
    fresh.innerHTML = next;
    group.replaceWith(fresh);
    return;
  }
  // Only a group that is in parts has attributes.
  if (!group.hasAttributes()) group.replaceChildren();
  for (const [name, value] of Object.entries(next.attributes))
    if (group.getAttribute(name) !== value) group.setAttribute(name, value);
  const groups = [...group.children];
  for (const spare of groups.splice(next.parts.length)) spare.remove();
  const earlier = typeof last === 'object' ? last.parts : [];
  for (const [at, part] of next.parts.entries())
    repaint(groups[at] ?? group.appendChild(svgElement('g')), part, earlier[at]);
}
