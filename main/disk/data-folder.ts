import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** The subfolder of the data folder that keeps the files which outputs have replaced. */
export const REPLACED_FOLDER = 'replaced';

/** The user's data folder. */
export function defaultHome(): string {
  const chosen = process.env.BRICKYARD_HOME ?? '';
  return chosen === '' ? envPaths('Brickyard', { suffix: '' }).data : resolve(chosen);
}
