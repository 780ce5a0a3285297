import type { RestorePreview } from '../../core/api';
import { NO_MODS } from '../../core/mods/record';
import { isAtOrInside } from '../../core/paths';
import { truncateProblems, asWarning, type Outcome, refuseAll, ignoreRefusal } from '../../core/problem';
import type { Source } from '../../core/source/tree';
import { plural } from '../../core/units';
import { isFile, slashPath } from '../disk/stat';
import { listSource } from '../operations/scan';
import type { FormatTools } from '../operations/tools';
import { commit } from '../vault/commit';
import { ModStore } from '../vault/mod-store';
import { foldersIn } from '../vault/settled-walk';
import type { Update } from '../vault/updates';
import type { Vault } from '../vault/vault';
import { journalsAround, recover, vaultsAround } from '../vault/vaults';
import { changeMods } from './manage';
import { originalOf, type Plan, planRestore, remarks } from './restore-plan';

export interface Restoration extends Outcome {
  readonly restored: readonly string[];
  readonly removed: readonly string[];
}

/** A list that cannot be read must not keep the originals from coming back. */
function switchingOff(vault: Vault): Update[] {
  const store = new ModStore(vault);
  const mods = ignoreRefusal(() => store.read().mods) ?? [];
  if (!mods.some(({ enabled }) => enabled)) return [];
  return store.updates({ ...NO_MODS, mods: mods.map((mod) => ({ ...mod, enabled: false })) }, 'absent');
}

/** The files that need no write: the user has put them back, or has things of their own in an added folder. */
function noteUntouched({ kept, going, coming, damaged }: Plan): void {
  const touched = new Set([...[...going, ...coming].map(({ target }) => target), ...damaged.keys()]);
  const untouched = [...kept].filter(
    ([target, { originals }]) => !touched.has(target) && !originals.records.get(target)?.isRestored,
  );
  for (const [vault, entries] of Map.groupBy(untouched, ([, each]) => each)) {
    const targets = entries.map(([target]) => target);
    vault.locked(() => {
      for (const target of targets)
        if (originalOf(target, vault) === 'absent') vault.originals.records.delete(target);
      vault.originals.noteSettled(targets);
    });
  }
}

const filesOf = ({ going, coming }: Plan): Pick<Restoration, 'restored' | 'removed'> => ({
  restored: coming.filter(({ to }) => to !== 'folder').map(({ target }) => target),
  removed: going.filter(({ was }) => isFile(was)).map(({ target }) => target),
});

function summaryOf(plan: Plan): string {
  const { restored, removed } = filesOf(plan);
  const added = removed.length > 0 ? `, and removed ${plural(removed.length, 'added file')}` : '';
  const failed = plan.damaged.size > 0 ? ` ${plural(plan.damaged.size, 'file')} could not be restored.` : '';
  if (plan.going.length + plan.coming.length === 0) return 'Nothing to restore.';
  return `Restored ${plural(restored.length, 'original')}${added}.${failed}`;
}

/** What `restore` would do. It changes none of the source's files, unless a crash has left a write to roll back. */
export function previewRestore(source: Source, options: FormatTools): RestorePreview {
  const folders = foldersIn(source.folder, listSource(source, options.progress));
  ignoreRefusal(() => recover(folders));
  const plan = planRestore(source, folders, options);
  const notes = [
    ...truncateProblems([...plan.damaged.values()].flat()),
    ...remarks(source, vaultsAround(folders)),
  ];
  const changedOutside = plan.coming
    .filter(
      ({ target, was }) => isFile(was) && plan.kept.get(target)?.originals.isChangedOutside(target, was),
    )
    .map(({ target }) => target);
  return { ...filesOf(plan), changedOutside, notes };
}

/** Switches every mod off, and puts back every original of a source that it can. The kept copies stay. */
export function restore(source: Source, options: FormatTools): Restoration {
  const listing = listSource(source, options.progress);
  const folders = foldersIn(source.folder, listing);
  const notes = journalsAround(folders).flatMap((folder) => folder.setAsideDamagedJournal());
  // A folder that cannot be listed may hold a game with a vault of its own.
  notes.push(...truncateProblems(listing.unreadable.map(asWarning)));
  recover(folders);
  const vaults = vaultsAround(folders);
  notes.push(...remarks(source, vaults));
  const isWithin = ({ root }: Vault): boolean => source.only === undefined && folders.includes(root);

  const before = planRestore(source, folders, options);
  const { modded } = before;
  const damage = truncateProblems([...before.damaged.values()].flat());
  if (before.going.length + before.coming.length === 0) refuseAll(damage);
  // They stay listed as on for as long as the game has them.
  const modsStay = [...before.damaged.keys()].some((target) =>
    modded.some((path) => isAtOrInside(path, slashPath(source.folder, target))),
  );
  const withMods = modsStay ? [] : vaults.filter((vault) => switchingOff(vault).length > 0);

  // A mod is on or off as a whole, even where only a part of its game is restored.
  const around = modded.length > 0 ? withMods.filter((vault) => !isWithin(vault)) : [];
  for (const { root } of around)
    notes.push(...changeMods({ folder: root, change: { kind: 'switchAllOff' } }, options).notes);
  const plan = around.length > 0 ? planRestore(source, folders, options) : before;
  const switches = withMods.filter(isWithin).flatMap(switchingOff);
  const toRestore = before.coming.map(({ target }) => target);
  notes.push(
    ...truncateProblems(
      toRestore.flatMap((target) => before.kept.get(target)?.originals.earlierSetAside(target) ?? []),
    ),
  );
  noteUntouched(plan);
  const updates = [...plan.going, ...plan.coming, ...switches];
  notes.push(...commit(updates, { ...options, keepIn: source.folder, keepsRemoved: true }));

  const mods = switches.length + around.length > 0 ? ' Every mod is switched off.' : '';
  return { summary: summaryOf(before) + mods, notes: [...damage, ...notes], ...filesOf(before) };
}
