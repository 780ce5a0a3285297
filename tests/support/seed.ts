import * as fc from 'fast-check';

// The same cases on every run; set BRICKYARD_SEED to try others.
fc.configureGlobal({ seed: Number(process.env.BRICKYARD_SEED ?? 1999), numRuns: 150 });
