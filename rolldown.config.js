// Bundles the libraries that every run needs: loading them file by file doubles a short run.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';

const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const { dependencies } = manifestOf(import.meta.dirname);

/** Writes the licence of every package that ends up in the bundle. */
const licenceNotices = {
  name: 'licence-notices',
  generateBundle(_options, bundle) {
    const files = Object.values(bundle).flatMap((chunk) => chunk.moduleIds ?? []);
    const folders = files.flatMap(
      (id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? [],
    );
    const notices = [...new Set(folders)]
      .filter((folder) => existsSync(folder))
      .map((folder) => {
        const { name, version, license } = manifestOf(folder);
        const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
        if (!file) this.error(`${name} is bundled, but has no licence file`);
        return `${name} ${version} (${license})\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n`;
      });
    const source = notices.toSorted().join(`\n${'-'.repeat(72)}\n\n`);
    this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-NOTICES.txt', source });
  },
};

// Built from here, not by rolldown's own command, which lists every chunk at each `npm start`.
await build({
  cwd: import.meta.dirname,
  input: { cli: 'src/cli/main.ts', index: 'src/index.ts' },
  platform: 'node',
  external: (id) =>
    Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`)),
  plugins: [licenceNotices],
  output: { dir: 'dist', cleanDir: true, chunkFileNames: 'chunk-[name].js' },
});
