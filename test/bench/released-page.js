// The page of 1.0.0, which today's is timed against. It is built once, from the repository's history.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const COMMIT = '51f5dc7';
const ROOT = join(import.meta.dirname, '../..');
const KEPT = join(ROOT, `node_modules/.cache/letterdeck/${COMMIT}.html`);

/** Gives its address. */
export function releasedPage() {
  if (!existsSync(KEPT)) {
    const cwd = mkdtempSync(join(tmpdir(), 'letterdeck-released-'));
    execFileSync('git', ['clone', '--quiet', '--no-checkout', ROOT, cwd]);
    execFileSync('git', ['checkout', '--quiet', COMMIT], { cwd });
    execFileSync('npm', ['ci', '--silent'], { cwd });
    cpSync(join(cwd, 'dist/letterdeck.html'), KEPT);
    rmSync(cwd, { recursive: true });
  }
  return pathToFileURL(KEPT).href;
}
