import { join } from 'node:path';
import { VAULT_FOLDER } from '../../core/archive/safe-names';

/** The path of each part of a vault. docs/storage.md says what they hold. */
export function vaultPaths(root: string) {
  const folder = join(root, VAULT_FOLDER);
  return {
    root,
    folder,
    copies: join(folder, 'originals'),
    records: join(folder, 'originals.json'),
    spareRecords: join(folder, 'originals.spare.json'),
    setAside: join(folder, 'set-aside'),
    mods: join(folder, 'mods'),
    modList: join(folder, 'mods', 'mods.json'),
    modLayer: join(folder, 'mods', 'layer.zip'),
  } as const;
}

export type VaultPaths = ReturnType<typeof vaultPaths>;
