import type { Request } from './arguments.js';
import { calibrate } from './calibrate.js';
import { check } from './check.js';
import { print } from './print.js';
import { watch } from './watch.js';

export async function runCommand(request: Request): Promise<void> {
  switch (request.command) {
    case 'check':
      return check(request);
    case 'calibrate':
      return calibrate(request);
    case 'init': {
      const { init } = await import('./init.js');
      return init(request);
    }
    default:
      return request.watch ? watch((uses) => print(request, uses)) : print(request);
  }
}
