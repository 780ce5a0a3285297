// Outside the page, our code gets this in place of fflate, which then loads only if used. See electron.vite.config.ts.
import type * as Fflate from 'fflate/browser';

// eslint-disable-next-line @typescript-eslint/no-require-imports -- `import()` would make reading a ZIP asynchronous
const load = () => require('fflate/browser') as typeof Fflate;

export const deflateSync: typeof Fflate.deflateSync = (...inputs) => load().deflateSync(...inputs);

/** Called with `new`, as the class is. */
export function Inflate(visit: Fflate.FlateStreamHandler): Fflate.Inflate {
  return new (load().Inflate)(visit);
}
