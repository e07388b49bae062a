import { compile } from '../compile.js';
import { DISK_HOST } from '../node/disk-host.js';
import type { Arguments } from './arguments.js';
import { deliver } from './deliver.js';
import { noticingIdleFlags } from './idle-flags.js';
import { kitsFor } from './kits.js';
import { notice } from './terminal.js';

/** The piece commands and `kit`. */
export async function print(args: Arguments, uses?: (path: string) => void): Promise<void> {
  const { reading, only, destination } = args;
  const document = await noticingIdleFlags(
    await kitsFor(args, uses),
    reading.overrides ?? [],
    (kits) => compile({ kits, only, onNote: notice }, DISK_HOST),
  );
  await deliver(document, destination);
}
