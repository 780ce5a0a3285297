import type { Files } from '../files';
import { nameOf, parentOf } from '../paths';

/** A tree's paths as `Files`. Without `read`, it only lists. */
export function filesOf(paths: Iterable<string>, read: Files['read'] = () => undefined): Files {
  const byFolder = [...Map.groupBy(paths, parentOf)];
  const names = new Map(byFolder.map(([folder, inside]) => [folder, inside.map(nameOf)]));
  return { list: (folder) => names.get(folder) ?? [], read };
}
