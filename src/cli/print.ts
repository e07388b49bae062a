import { compile } from '../compile.js';
import { DISK_HOST } from '../node/disk-host.js';
import type { Arguments } from './arguments.js';
import { deliver } from './deliver.js';
import { noticingIdleFlags } from './idle-flags.js';
import { kitsFor } from './kits.js';
import { namesToReprint } from './lists.js';
import { notice } from './terminal.js';

/** The piece commands and `kit`. */
export async function print(args: Arguments, uses?: (path: string) => void): Promise<void> {
  const inputs: string[] = [];
  const asked = await kitsFor(args, (path) => {
    inputs.push(path);
    uses?.(path);
  });
  const only = args.only && namesToReprint(args.only, asked);
  const document = await noticingIdleFlags(asked, args, (kits) =>
    compile({ kits, only, singles: args.destination.isSingles, onNote: notice }, DISK_HOST),
  );
  await deliver(document, args, inputs);
}
