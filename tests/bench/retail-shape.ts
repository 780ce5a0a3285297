import { randomBytes } from 'node:crypto';
import type { Files } from '../support/folders';

const RETAIL = { files: 5444, folders: 63, dataBytes: 19_530_000 };

/** Made-up files as many and as large as the retail archive's: mostly small, with a long tail. */
export function retailShape(scale: number): Files {
  const [count, folders] = [RETAIL.files * scale, RETAIL.folders * scale - 2];
  // Steps of the golden ratio spread the sizes evenly, and the same way on every run.
  const weights = Array.from({ length: count }, (_, index) => Math.exp(6 * ((index * 0.618034) % 1) ** 2));
  const bytesPerWeight = (RETAIL.dataBytes * scale) / weights.reduce((total, weight) => total + weight);
  const entries = weights.map((weight, index) => {
    const folder = Math.floor((index * folders) / count);
    return [
      `${folder % 2 ? 'MENUDATA' : 'GAMEDATA'}/D${folder}/F${index}.BIN`,
      randomBytes(Math.round(weight * bytesPerWeight)),
    ];
  });
  return Object.fromEntries(entries);
}
