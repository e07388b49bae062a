// V8 looks up each \p{…} of a pattern as it reads a script, which slows every start. Built by a
// call instead, only the patterns that run cost anything. Without this, a list's cards take 5%
// longer, and Alphabet Runner's 3%.
import { Visitor, parseSync } from 'rolldown/utils';

export function withLatePatterns({ fileName, code }) {
  const literals = [];
  const note = (node) => node.regex?.pattern.includes('\\p{') && literals.push(node);
  new Visitor({ Literal: note }).visit(parseSync(fileName, code).program);
  return literals.reduceRight(
    (text, { start, end, regex: { pattern, flags } }) =>
      `${text.slice(0, start)} RegExp(${JSON.stringify(pattern)}, '${flags}')${text.slice(end)}`,
    code,
  );
}
