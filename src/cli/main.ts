#!/usr/bin/env node
import module from 'node:module';

// Node keeps what it compiles from here on, which spares a later run the work. Node 20 can't.
if ('enableCompileCache' in module && typeof module.enableCompileCache === 'function')
  Reflect.apply(module.enableCompileCache, module, []);

const { main } = await import('./run.js');
await main();
