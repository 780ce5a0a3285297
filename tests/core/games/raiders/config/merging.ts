// Merges configs that are given as text, as installing two mods would.
import { mergeConfigs } from '../../../../../core/games/raiders/config-merge/merge';

export const latin1 = (text: string) => Buffer.from(text, 'latin1');

export function merge(base: string, earlier: string, later: string, path = 'Lego.cfg') {
  const { bytes, disputes } = mergeConfigs(path, latin1(base), latin1(earlier), latin1(later));
  return { text: Buffer.from(bytes).toString('latin1'), disputes };
}
