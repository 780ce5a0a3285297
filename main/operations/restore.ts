import { join } from 'node:path';
import type { Outcome, RestorePreview } from '../../core/api';
import { NO_MODS } from '../../core/mods/record';
import { foldCase, isAtOrInside } from '../../core/paths';
import {
  abridge,
  asWarning,
  note,
  type Problem,
  refuseAll,
  unlessRefused,
  warning,
} from '../../core/problem';
import { onDisk, type Source } from '../../core/source/tree';
import { plural } from '../../core/units';
import { commit, type CommitOptions } from '../disk/commit';
import { ModStore } from '../disk/mod-store';
import { foldersIn } from '../disk/settled-walk';
import { Spellings } from '../disk/spellings';
import { inspect, isFile, namesIn, slashPath } from '../disk/stat';
import type { Update } from '../disk/updates';
import type { Vault } from '../disk/vault';
import { journalsAround, recover, vaultsAround } from '../disk/vaults';
import { changeMods } from '../mods/managing';
import { isInSource, keptIn, listSource } from './scan';
import { modLayerOf } from './survey';

export interface Restoration extends Outcome {
  readonly restored: readonly string[];
  readonly removed: readonly string[];
}

type Kept = ReadonlyMap<string, Vault>;

interface Plan {
  readonly kept: Kept;
  readonly going: readonly Update[];
  readonly coming: readonly Update[];
  /** By each target whose kept original is of no use. */
  readonly damaged: ReadonlyMap<string, readonly Problem[]>;
}

const originalOf = (target: string, { originals }: Vault) => originals.records.get(target)?.was ?? 'absent';

/** What Brickyard added. A folder stays if the user has put things of their own in it. */
function removals(kept: Kept, { folder }: Source): Update[] {
  const added = [...kept].filter(([target, vault]) => originalOf(target, vault) === 'absent');
  const going = new Map<string, Update>();
  const spellings = new Spellings(folder);
  for (const [target] of added.sort(([a], [b]) => b.length - a.length)) {
    const was = spellings.inspect(target);
    const isEmptied = was === 'folder' && namesIn(target).every((name) => going.has(join(target, name)));
    if (isFile(was) || isEmptied) going.set(target, { target, was, to: 'absent' });
  }
  return [...going.values()];
}

function planRestore(source: Source, folders: readonly string[], { reader }: CommitOptions): Plan {
  const kept = keptIn(source, folders);
  const going = removals(kept, source);
  const leaving = new Set(going.map(({ target }) => foldCase(target)));
  const damaged = new Map<string, readonly Problem[]>();
  const coming = [...kept].flatMap(([target, vault]): Update[] => {
    const original = originalOf(target, vault);
    const was = leaving.has(foldCase(target)) ? 'absent' : inspect(target);
    if (original === 'absent' || vault.originals.holdsOriginal(target, was)) return [];
    if (original === 'folder') return [{ target, was, to: 'folder' }];
    const [copy, damage] = [inspect(vault.originals.copyPath(target)), vault.originals.damageTo(target)];
    if (isFile(copy) && damage.length === 0)
      return [{ target, was, to: [reader.content(target, onDisk(copy))] }];
    damaged.set(target, damage);
    return [];
  });
  return { kept, going, coming, damaged };
}

/** A list that cannot be read must not keep the originals from coming back. */
function switchingOff(vault: Vault): Update[] {
  const store = new ModStore(vault);
  const mods = unlessRefused(() => store.read().mods) ?? [];
  if (!mods.some(({ enabled }) => enabled)) return [];
  return store.updates({ ...NO_MODS, mods: mods.map((mod) => ({ ...mod, enabled: false })) }, 'absent');
}

function remarks(source: Source, vaults: readonly Vault[]): Problem[] {
  const guessed = vaults.filter(({ originals }) => originals.isGuessed);
  const outdated = vaults.flatMap(({ originals }) =>
    [...originals.records.keys()]
      .filter((target) => isInSource(source, target) && originals.isOutdated(target))
      .map((file) => ({ file, keptAt: originals.copyPath(file) }))
      .filter(({ keptAt }) => isFile(inspect(keptAt))),
  );
  return [
    ...guessed.map(({ paths }) =>
      warning({
        code: 'lost-record',
        file: paths.records,
        message:
          'This record is missing, so Restore goes by the kept copies, and cannot tell which files were added.',
        remedy: 'If mods or edits added files beside the game, delete those yourself.',
      }),
    ),
    ...abridge(
      outdated.map(({ file, keptAt }) =>
        note({
          code: 'new-original',
          file,
          message: `Another program has changed it since it was last restored, so it is left as it is. The earlier original is kept as ${keptAt}.`,
          remedy: '',
          keptAt,
        }),
      ),
    ),
  ];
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
export function previewRestore(source: Source, options: CommitOptions): RestorePreview {
  const folders = foldersIn(source.folder, listSource(source, options.progress));
  unlessRefused(() => recover(folders));
  const plan = planRestore(source, folders, options);
  const notes = [...abridge([...plan.damaged.values()].flat()), ...remarks(source, vaultsAround(folders))];
  return { ...filesOf(plan), notes };
}

/** Switches every mod off, and puts back every original of a source that it can. The kept copies stay. */
export function restore(source: Source, options: CommitOptions): Restoration {
  const listing = listSource(source, options.progress);
  const folders = foldersIn(source.folder, listing);
  const notes = journalsAround(folders).flatMap((folder) => folder.setAsideDamagedJournal());
  // A folder that cannot be listed may hold a game with a vault of its own.
  notes.push(...abridge(listing.unreadable.map(asWarning)));
  recover(folders);
  const vaults = vaultsAround(folders);
  notes.push(...remarks(source, vaults));
  const isWithin = ({ root }: Vault): boolean => source.only === undefined && folders.includes(root);
  const modded = [...modLayerOf(options.reader, source, folders).keys()];

  const before = planRestore(source, folders, options);
  const damage = abridge([...before.damaged.values()].flat());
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
  noteUntouched(plan);
  const updates = [...plan.going, ...plan.coming, ...switches];
  notes.push(...commit(updates, { ...options, keepIn: source.folder, keepsRemoved: true }));

  const mods = switches.length + around.length > 0 ? ' Every mod is switched off.' : '';
  return { summary: summaryOf(before) + mods, notes: [...damage, ...notes], ...filesOf(before) };
}
