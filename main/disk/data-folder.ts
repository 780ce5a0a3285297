import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** In the data folder: the files that outputs have replaced. */
export const REPLACED_FOLDER = 'replaced';

/** The user's data folder. */
export function defaultHome(): string {
  const chosen = process.env.BRICKYARD_HOME ?? '';
  return chosen === '' ? envPaths('Brickyard', { suffix: '' }).data : resolve(chosen);
}
