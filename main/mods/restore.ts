import type { RestorePreview } from '../../core/api';
import { NO_MODS } from '../../core/mods/record';
import { isAtOrInside } from '../../core/paths';
import { asWarning, ignoreRefusal, type Outcome, refuseAll, truncateProblems } from '../../core/problem';
import type { Source } from '../../core/source/tree';
import { plural } from '../../core/units';
import { isFile, slashPath } from '../disk/stat';
import { listSource } from '../operations/scan';
import type { FormatTools } from '../operations/tools';
import { commit } from '../vault/commit';
import { ModStore } from '../vault/mod-store';
import { foldersIn } from '../vault/recovery-walk';
import type { Update } from '../vault/updates';
import type { Vault } from '../vault/vault';
import { journalsAround, recover, vaultsAround } from '../vault/vaults';
import { changeMods } from './manage';
import { originalOf, type Plan, planRestore, vaultNotes } from './restore-plan';

export interface Restoration extends Outcome {
  readonly restored: readonly string[];
  readonly removed: readonly string[];
}

/** Ignores an unreadable list of mods, which must not stop the originals from being restored. */
function disableAll(vault: Vault): Update[] {
  const store = new ModStore(vault);
  const mods = ignoreRefusal(() => store.read().mods) ?? [];
  if (!mods.some(({ enabled }) => enabled)) return [];
  return store.updates({ ...NO_MODS, mods: mods.map((mod) => ({ ...mod, enabled: false })) }, 'absent');
}

/** Updates the records of paths that need no write: files put back by the user, and added folders still in use. */
function noteUntouched({ kept, removals, writes, damaged }: Plan): void {
  const touched = new Set([...[...removals, ...writes].map(({ target }) => target), ...damaged.keys()]);
  const untouched = [...kept].filter(
    ([target, { originals }]) => !touched.has(target) && !originals.records.get(target)?.isRestored,
  );
  for (const [vault, entries] of Map.groupBy(untouched, ([, each]) => each)) {
    const targets = entries.map(([target]) => target);
    vault.locked(() => {
      for (const target of targets)
        if (originalOf(target, vault) === 'absent') vault.originals.records.delete(target);
      vault.originals.recordFinished(targets);
    });
  }
}

const filesOf = ({ removals, writes }: Plan): Pick<Restoration, 'restored' | 'removed'> => ({
  restored: writes.filter(({ to }) => to !== 'folder').map(({ target }) => target),
  removed: removals.filter(({ was }) => isFile(was)).map(({ target }) => target),
});

function summaryOf(plan: Plan): string {
  const { restored, removed } = filesOf(plan);
  const added = removed.length > 0 ? `, and removed ${plural(removed.length, 'added file')}` : '';
  const failed = plan.damaged.size > 0 ? ` ${plural(plan.damaged.size, 'file')} could not be restored.` : '';
  if (plan.removals.length + plan.writes.length === 0) return 'Nothing to restore.';
  return `Restored ${plural(restored.length, 'original')}${added}.${failed}`;
}

/** Previews `restore`. It changes none of the source's files, unless a crash has left a write to roll back. */
export function previewRestore(source: Source, options: FormatTools): RestorePreview {
  const folders = foldersIn(source.folder, listSource(source, options.progress));
  ignoreRefusal(() => recover(folders));
  const plan = planRestore(source, folders, options);
  const damage = truncateProblems([...plan.damaged.values()].flat());
  const notes = [...damage, ...vaultNotes(source, vaultsAround(folders))];
  const changedOutside = plan.writes.flatMap(({ target, was }) =>
    isFile(was) && plan.kept.get(target)?.originals.isChangedOutside(target, was) ? target : [],
  );
  return { ...filesOf(plan), changedOutside, notes };
}

/** Disables every mod, and puts back each original of a source that it can. The kept copies stay. */
export function restore(source: Source, options: FormatTools): Restoration {
  const listing = listSource(source, options.progress);
  const folders = foldersIn(source.folder, listing);
  const notes = journalsAround(folders).flatMap((folder) => folder.setAsideDamagedJournal());
  // A folder that cannot be listed may hold a game with a vault of its own.
  notes.push(...truncateProblems(listing.unreadable.map(asWarning)));
  recover(folders);
  const vaults = vaultsAround(folders);
  notes.push(...vaultNotes(source, vaults));
  const isWithin = ({ root }: Vault): boolean => source.only === undefined && folders.includes(root);

  const before = planRestore(source, folders, options);
  const { modded } = before;
  const damage = truncateProblems([...before.damaged.values()].flat());
  if (before.removals.length + before.writes.length === 0) refuseAll(damage);
  // Mods stay listed as enabled for as long as the game has their changes.
  const modsStay = [...before.damaged.keys()].some((target) =>
    modded.some((path) => isAtOrInside(path, slashPath(source.folder, target))),
  );
  const withMods = modsStay ? [] : vaults.filter((vault) => disableAll(vault).length > 0);

  // A mod is on or off as a whole, even where only a part of its game is restored.
  const around = modded.length > 0 ? withMods.filter((vault) => !isWithin(vault)) : [];
  for (const { root } of around)
    notes.push(...changeMods({ folder: root, change: { kind: 'switchAllOff' } }, options).notes);
  const plan = around.length > 0 ? planRestore(source, folders, options) : before;
  const switches = withMods.filter(isWithin).flatMap(disableAll);
  const newerVersions = before.writes.flatMap(
    ({ target }) => before.kept.get(target)?.originals.earlierSetAside(target) ?? [],
  );
  notes.push(...truncateProblems(newerVersions));
  noteUntouched(plan);
  const updates = [...plan.removals, ...plan.writes, ...switches];
  notes.push(...commit(updates, { ...options, vaultRoot: source.folder, keepsRemoved: true }));

  const mods = switches.length + around.length > 0 ? ' Every mod is switched off.' : '';
  return { summary: summaryOf(before) + mods, notes: [...damage, ...notes], ...filesOf(before) };
}
