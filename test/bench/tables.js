// The recorded figures as the tables of docs/benchmark.md, in their order there.
import { command } from './command.js';
import { formatFigure, labelOf, outcomeOf } from './figures.js';
import { onePage } from './page.js';
import { site } from './site.js';

const table = (head, rows) =>
  [head, head.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');

export function tablesOf(record) {
  const nodes = Object.keys(record)
    .filter((name) => name.startsWith('Node'))
    .toSorted();
  const newest = { ...command, name: nodes.at(-1) };
  const valueOf = (suite, work, key) => record[suite]?.works[work.name]?.[key]?.value;
  const cell = (suite, work, key) => {
    const value = valueOf(suite, work, key);
    return value ? formatFigure(key, value) : '';
  };

  const targets = [site, newest].flatMap((suite) =>
    suite.works.flatMap((work) =>
      Object.entries(work.targets ?? {})
        .filter(([key]) => valueOf(suite.name, work, key))
        .map(([key, most]) => [
          `${work.name}: ${labelOf(key, suite)}`,
          cell(suite.name, work, key),
          `${formatFigure(key, most)}, ${outcomeOf(valueOf(suite.name, work, key), most)}`,
        ]),
    ),
  );
  const commands = command.works.map((work) => [
    work.name,
    ...nodes.map((name) => cell(name, work, 'ms')),
    ...['typst', 'memory', 'bytes'].map((key) => cell(newest.name, work, key)),
  ]);
  const inBrowser = [site, onePage].flatMap(({ name, works }) =>
    works.map((work) => [work.name, cell(name, work, 'ms'), cell(name, work, 'bytes')]),
  );
  const measuredOn = new Set(Object.values(record).flatMap(({ on }) => on));
  return [
    table(['Figure', 'Today', 'Target'], targets),
    table(['Work', ...nodes, 'Against Typst', 'Memory', 'Files'], commands),
    table(['Work', 'Time', 'Size'], inBrowser),
    table(['Measured on'], [[[...measuredOn].join(', ')]]),
  ];
}
