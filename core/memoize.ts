import { weakMapMemoize } from 'reselect';

/** Works out a result only once for the very same inputs, and keeps it for as long as someone holds them. */
export const memoize: <Inputs extends readonly (object | undefined)[], T>(
  work: (...inputs: Inputs) => T,
) => (...inputs: Inputs) => T = weakMapMemoize;

/** Does the work the first time that it is asked for. */
export const once: <T>(work: () => T) => () => T = weakMapMemoize;
