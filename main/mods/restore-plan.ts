// Plans a Restore, and finds what prevents it, without writing anything.
import { join } from 'node:path';
import { distinct } from '../../core/lists';
import { ancestorsOf, foldCase } from '../../core/paths';
import { truncateProblems, error, note, type Problem, warning } from '../../core/problem';
import { onDisk, type Source } from '../../core/source/tree';
import { PathCases } from '../disk/path-cases';
import { inspect, isFile, namesIn } from '../disk/stat';
import { isInSource, keptIn } from '../operations/scan';
import { modLayerOf } from '../operations/survey';
import type { CommitOptions } from '../vault/commit';
import type { Update } from '../vault/updates';
import type { Vault } from '../vault/vault';
import { vaultsAround } from '../vault/vaults';

type Kept = ReadonlyMap<string, Vault>;

export interface Plan {
  readonly kept: Kept;
  /** The paths of the source that mods have changed. */
  readonly modded: readonly string[];
  readonly removals: readonly Update[];
  readonly writes: readonly Update[];
  /** The problems of each target whose kept original is unusable. */
  readonly damaged: ReadonlyMap<string, readonly Problem[]>;
}

export const originalOf = (target: string, { originals }: Vault) =>
  originals.records.get(target)?.was ?? 'absent';

/** Removes what Brickyard added. A folder stays if the user has put their own files in it. */
function planRemovals(kept: Kept, { folder }: Source): Update[] {
  const added = [...kept].filter(([target, vault]) => originalOf(target, vault) === 'absent');
  const removals = new Map<string, Update>();
  const cases = new PathCases(folder);
  for (const [target] of added.sort(([a], [b]) => b.length - a.length)) {
    const was = cases.inspect(target);
    const isEmptied = was === 'folder' && namesIn(target).every((name) => removals.has(join(target, name)));
    if (isFile(was) || isEmptied) removals.set(target, { target, was, to: 'absent' });
  }
  return [...removals.values()];
}

/** Once the records are lost, only the mods show that an archive without a kept copy was changed. */
function lostArchives({ folder }: Source, modded: readonly string[], kept: Kept): [string, Problem[]][] {
  const message = 'Mods have changed it, and its kept original is missing, so it cannot be put back.';
  const remedy = 'Install the game again, and delete its .brickyard folder.';
  return distinct(modded.flatMap(ancestorsOf))
    .map((path) => join(folder, path))
    .filter((file) => !kept.has(file) && isFile(inspect(file)))
    .map((file) => [file, [error({ code: 'bad-original', file, message, remedy })]]);
}

export function planRestore(source: Source, folders: readonly string[], { reader }: CommitOptions): Plan {
  const kept = keptIn(source, folders);
  const removals = planRemovals(kept, source);
  const leaving = new Set(removals.map(({ target }) => foldCase(target)));
  const modded = [...modLayerOf(reader, source, folders).keys()];
  const isGuessed = vaultsAround(folders).some(({ originals }) => originals.isGuessed);
  const damaged = new Map(isGuessed ? lostArchives(source, modded, kept) : []);
  const writes = [...kept].flatMap(([target, vault]): Update[] => {
    const original = originalOf(target, vault);
    const was = leaving.has(foldCase(target)) ? 'absent' : inspect(target);
    if (original === 'absent' || vault.originals.holdsOriginal(target, was)) return [];
    if (original === 'folder') return [{ target, was, to: 'folder' }];
    const [copy, damage] = [inspect(vault.originals.copyPath(target)), vault.originals.checkKeptCopy(target)];
    if (isFile(copy) && damage.length === 0)
      return [{ target, was, to: [reader.content(target, onDisk(copy))] }];
    damaged.set(target, damage);
    return [];
  });
  return { kept, modded, removals, writes, damaged };
}

export function vaultNotes(source: Source, vaults: readonly Vault[]): Problem[] {
  const lost = vaults.flatMap(({ originals, paths }) => {
    const message =
      'This record is missing, so Restore uses the kept copies, and cannot tell which files were added.';
    const remedy = 'If mods or edits added files beside the game, delete those yourself.';
    return originals.isGuessed ? warning({ code: 'lost-record', file: paths.records, message, remedy }) : [];
  });
  const outdated = vaults.flatMap(({ originals }) =>
    [...originals.records.keys()].flatMap((file) => {
      const keptAt = originals.copyPath(file);
      if (!isInSource(source, file) || !originals.isOutdated(file) || !isFile(inspect(keptAt))) return [];
      const message = `Another program has changed it since it was last restored, so it is left as it is. The earlier original is kept as ${keptAt}.`;
      return note({ code: 'new-original', file, message, remedy: '', keptAt });
    }),
  );
  return [...lost, ...truncateProblems(outdated)];
}
