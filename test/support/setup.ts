import fc from 'fast-check';

// A fixed seed, so that a run fails or passes for everyone alike. SEED tries others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1447) });
