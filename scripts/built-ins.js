// To import one of Node's modules is to read every export of it, and many of those load further
// modules: `util` alone brings the workers. Asked for by a call, it gives only what is named.
// Without this, a cold run takes 5% longer.
import { isBuiltin } from 'node:module';
import { parseSync } from 'rolldown/utils';

export function withBuiltInsAskedFor({ fileName, code }) {
  const imports = parseSync(fileName, code).program.body.filter(
    ({ type, source }) => type === 'ImportDeclaration' && isBuiltin(source.value),
  );
  return imports.reduceRight((text, { start, end, source, specifiers }) => {
    const whole = `process.getBuiltinModule('${source.value}')`;
    const constants = specifiers.map(
      ({ local, imported }) =>
        `const ${local.name} = ${whole}${imported ? `.${imported.name}` : ''};`,
    );
    return text.slice(0, start) + constants.join('') + text.slice(end);
  }, code);
}
