import { print } from '../engine/print.js';
import { diskWorld } from '../node/disk-world.js';
import type { Arguments } from './arguments.js';
import { kitsFor } from './kits.js';
import { namesToReprint } from './lists.js';
import { withPlayers } from './players.js';
import { printWarning } from './terminal.js';
import { noticingIdleFlags } from './unused-flags.js';
import { writeDocument } from './write.js';

/** The piece commands and `kit`. */
export async function printCommand(given: Arguments, uses?: (path: string) => void): Promise<void> {
  const inputs: string[] = [];
  const reads = (path: string) => {
    inputs.push(path);
    uses?.(path);
  };
  const args = await withPlayers(given, reads);
  const asked = await kitsFor(args, reads);
  const only = args.only && namesToReprint(args.only, asked);
  const document = await noticingIdleFlags(asked, args, (kits) =>
    print({ kits, only, singles: args.destination.isSingles, onNote: printWarning }, diskWorld()),
  );
  await writeDocument(document, args, inputs);
}
