import { compile } from '../compile.js';
import { diskHost } from '../node/disk-host.js';
import type { Arguments } from './arguments.js';
import { deliver } from './deliver.js';
import { noticingIdleFlags } from './idle-flags.js';
import { kitsFor } from './kits.js';
import { namesToReprint } from './lists.js';
import { withPlayers } from './players.js';
import { notice } from './terminal.js';

/** The piece commands and `kit`. */
export async function print(given: Arguments, uses?: (path: string) => void): Promise<void> {
  const inputs: string[] = [];
  const reads = (path: string) => {
    inputs.push(path);
    uses?.(path);
  };
  const args = await withPlayers(given, reads);
  const asked = await kitsFor(args, reads);
  const only = args.only && namesToReprint(args.only, asked);
  const document = await noticingIdleFlags(asked, args, (kits) =>
    compile({ kits, only, singles: args.destination.isSingles, onNote: notice }, diskHost()),
  );
  await deliver(document, args, inputs);
}
