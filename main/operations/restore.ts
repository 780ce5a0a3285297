import { basename, dirname, join } from 'node:path';
import type { Outcome } from '../../core/api';
import { foldCase } from '../../core/paths';
import { onDisk, type Source } from '../../core/source/tree';
import { plural } from '../../core/units';
import { commit, type CommitOptions, type Update } from '../disk/commit';
import { inspect, isFile, namesIn } from '../disk/stat';
import type { Vault } from '../disk/vault';
import { recover, vaultsAround } from '../disk/vaults';
import { checksumOf, sameChecksum } from '../disk/writing';
import { foldersOf, keptIn, listSource } from './scan';

export interface Restoration extends Outcome {
  readonly restored: readonly string[];
  readonly removed: readonly string[];
}

/** What Brickyard added. A folder stays if the user has put things of their own in it. */
function removals(kept: ReadonlyMap<string, Vault>): Update[] {
  const added = [...kept].filter(([target, vault]) => vault.records.get(target)?.was === 'absent');
  const going = new Map<string, Update>();
  const listings = new Map<string, Set<string>>();
  for (const [target] of added.sort(([a], [b]) => b.length - a.length)) {
    // Asked of the folder, since a look at the path itself would find other letter cases too.
    const siblings = listings.get(dirname(target)) ?? new Set(namesIn(dirname(target)));
    listings.set(dirname(target), siblings);
    const was = siblings.has(basename(target)) ? inspect(target) : 'absent';
    const isEmptied = was === 'folder' && namesIn(target).every((name) => going.has(join(target, name)));
    if (isFile(was) || isEmptied) going.set(target, { target, was, to: 'absent' });
  }
  return [...going.values()];
}

function returns(
  kept: ReadonlyMap<string, Vault>,
  going: readonly Update[],
  { reader }: CommitOptions,
): Update[] {
  const leaving = new Set(going.map(({ target }) => foldCase(target)));
  return [...kept].flatMap(([target, vault]): Update[] => {
    const original = vault.records.get(target)?.was ?? 'absent';
    if (original === 'absent') return [];
    const was = leaving.has(foldCase(target)) ? 'absent' : inspect(target);
    if (original === 'folder') return was === 'folder' ? [] : [{ target, was, to: 'folder' }];
    if (isFile(was) && sameChecksum(original, checksumOf(target))) return [];
    return [{ target, was, to: [reader.content(target, onDisk(vault.soundOriginal(target)))] }];
  });
}

/** Once an added file is gone, whatever the user puts there next is theirs. */
function forgetAdded(kept: ReadonlyMap<string, Vault>): void {
  for (const [vault, records] of Map.groupBy(kept, ([, owner]) => owner)) {
    const added = records
      .map(([target]) => target)
      .filter((target) => vault.records.get(target)?.was === 'absent');
    if (added.length === 0) continue;
    vault.locked(() => {
      for (const target of added) vault.records.delete(target);
      vault.saveRecords();
    });
  }
}

/** Puts every original of a source back. The kept copies stay. */
export function restore(source: Source, options: CommitOptions): Restoration {
  const folders = foldersOf(source, listSource(source, options.progress));
  recover(vaultsAround(folders));
  const kept = keptIn(source, folders);
  const going = removals(kept);
  const coming = returns(kept, going, options);
  const notes = commit([...going, ...coming], options);
  forgetAdded(kept);

  const restored = coming.filter(({ to }) => to !== 'folder').map(({ target }) => target);
  const removed = going.filter(({ was }) => isFile(was)).map(({ target }) => target);
  const added = removed.length > 0 ? `, and removed ${plural(removed.length, 'added file')}` : '';
  const didNothing = going.length + coming.length === 0;
  const summary = didNothing
    ? 'Nothing to restore.'
    : `Restored ${plural(restored.length, 'original')}${added}.`;
  return { summary, notes, restored, removed };
}
