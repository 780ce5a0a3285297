import { basename, dirname, join } from 'node:path';
import type { Outcome } from '../../core/api';
import { NO_MODS } from '../../core/mods/record';
import { foldCase } from '../../core/paths';
import { unlessRefused } from '../../core/problem';
import { onDisk, type Source } from '../../core/source/tree';
import { plural } from '../../core/units';
import { commit, type CommitOptions, type Update } from '../disk/commit';
import { ModStore } from '../disk/mod-store';
import { inspect, isFile, namesIn } from '../disk/stat';
import type { Vault } from '../disk/vault';
import { forgetAdded, recover, vaultsAround } from '../disk/vaults';
import { checksumOf, sameChecksum } from '../disk/writing';
import { changeMods } from '../mods/managing';
import { foldersOf, keptIn, listSource } from './scan';
import { modLayerOf } from './survey';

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

/** A list that cannot be read must not keep the originals from coming back. */
function switchingOff(vault: Vault): Update[] {
  const store = new ModStore(vault);
  const mods = unlessRefused(() => store.read().mods) ?? [];
  if (!mods.some(({ enabled }) => enabled)) return [];
  return store.updates({ ...NO_MODS, mods: mods.map((mod) => ({ ...mod, enabled: false })) }, 'absent');
}

/** Switches every mod off, and puts every original of a source back. The kept copies stay. */
export function restore(source: Source, options: CommitOptions): Restoration {
  const folders = foldersOf(source, listSource(source, options.progress));
  const vaults = vaultsAround(folders);
  recover(vaults);
  const isWithin = ({ root }: Vault): boolean => source.only === undefined && folders.includes(root);
  // A mod is on or off as a whole, even where only a part of its game is restored.
  if (modLayerOf(options.reader, source, folders).size > 0)
    for (const { root } of vaults.filter((vault) => !isWithin(vault) && switchingOff(vault).length > 0))
      changeMods({ folder: root, change: { kind: 'switchAllOff' } }, options);

  const kept = keptIn(source, folders);
  const going = removals(kept);
  const coming = returns(kept, going, options);
  const switches = vaults.filter(isWithin).flatMap(switchingOff);
  const notes = commit([...going, ...coming, ...switches], { ...options, keepIn: source.folder });
  forgetAdded([...kept.keys()]);

  const restored = coming.filter(({ to }) => to !== 'folder').map(({ target }) => target);
  const removed = going.filter(({ was }) => isFile(was)).map(({ target }) => target);
  const added = removed.length > 0 ? `, and removed ${plural(removed.length, 'added file')}` : '';
  const didNothing = going.length + coming.length === 0;
  const summary = didNothing
    ? 'Nothing to restore.'
    : `Restored ${plural(restored.length, 'original')}${added}.`;
  return {
    summary: switches.length > 0 ? `${summary} Every mod is switched off.` : summary,
    notes,
    restored,
    removed,
  };
}
