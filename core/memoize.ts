import { weakMapMemoize } from 'reselect';

/** Caches results by the identity of the inputs, for as long as the inputs are alive. */
export const memoize: <Inputs extends readonly (object | undefined)[], T>(
  work: (...inputs: Inputs) => T,
) => (...inputs: Inputs) => T = weakMapMemoize;

/** Does the work on the first call, and caches the result. */
export const once: <T>(work: () => T) => () => T = weakMapMemoize;
