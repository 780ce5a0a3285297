// Installs, switches, reorders and uninstalls. The game's files and the list of mods change in one commit.
import { clashGroupsOf, disputesIn } from '../../core/mods/conflicts';
import type { ClashGroup, ModChange, ModPreview, ModRecord, Overlap } from '../../core/mods/record';
import {
  error,
  isError,
  note,
  type Outcome,
  type Problem,
  refuseAll,
  truncateProblems,
} from '../../core/problem';
import { listOf, plural } from '../../core/units';
import { blameFile } from '../disk/os-errors';
import type { Reader } from '../disk/reading';
import { assertFolder, isChangedOutside } from '../disk/stat';
import { makeFolder } from '../disk/writing';
import type { FormatTools } from '../operations/tools';
import { commit } from '../vault/commit';
import { ModStore } from '../vault/mod-store';
import { Vault } from '../vault/vault';
import { recover } from '../vault/vaults';
import { type ModPlan, type ModRequest, planMods } from './plan';

/** Each retry follows another process's finished change, so a few are enough. */
const MAX_TRIES = 8;

function storeOf(folder: string): ModStore {
  assertFolder(folder, "Name the game's folder.");
  recover([folder]);
  return new ModStore(new Vault(folder));
}

/** Retries the work if another process has changed the list of mods or the game meanwhile. */
function withStore<T>(folder: string, reader: Reader, work: (store: ModStore) => T): T {
  for (let tries = 1; ; tries++) {
    const store = storeOf(folder);
    try {
      return work(store);
    } catch (thrown) {
      reader.close();
      recover([folder]);
      if (!(store.isStale || isChangedOutside(thrown)) || tries === MAX_TRIES) throw thrown;
    }
  }
}

export const listMods = (folder: string): ModRecord => storeOf(folder).read();

export function previewMods(request: ModRequest, tools: FormatTools): ModPreview {
  const plan = withStore(request.folder, tools.reader, (store) => planMods(store, request, tools));
  const { mod, paths, effects, overlaps, undecided, undecidedContests, notes } = plan;
  return { mod, paths, effects, overlaps, undecided, undecidedContests, notes };
}

function describeClash(overlap: Overlap, group: ClashGroup): string {
  const [first] = disputesIn(overlap, group);
  const example = first && ` In ${first.where}, ${first.mod} has ${first.later} instead of ${first.earlier}.`;
  return `${listOf(group.mods, 'and')} clash in ${plural(group.clashes, 'place')}.${example ?? ''}`;
}

export function overlapProblems({ overlaps, undecidedContests }: ModPreview): Problem[] {
  const keyOf = (path: string, { mods }: ClashGroup): string => JSON.stringify([path, mods]);
  const undecided = new Set(undecidedContests.map((group) => keyOf(group.path, group)));
  const problems = overlaps.flatMap((overlap) => {
    const { path: file, mods, clashes } = overlap;
    const merged = `The changes of ${listOf(mods, 'and')} are merged.`;
    if (clashes === 0) return note({ code: 'merged', file, message: merged, remedy: '' });
    return clashGroupsOf(overlap).map((group) => {
      const message = describeClash(overlap, group);
      if (!undecided.has(keyOf(file, group)))
        return note({ code: 'clash', file, message: `${message} ${group.winner} wins.`, remedy: '' });
      const remedy = `Choose the winner with ${group.mods.map((name) => `--prefer "${name}"`).join(' or ')}.`;
      return error({ code: 'clash', file, message, remedy });
    });
  });
  const [errors, others] = [problems.filter(isError), problems.filter((problem) => !isError(problem))];
  return [...truncateProblems(errors), ...truncateProblems(others)];
}

function summaryOf(change: ModChange, { mod }: ModPlan): string {
  const name = mod?.name ?? '';
  switch (change.kind) {
    case 'install':
      return `Installed ${name} ${mod?.version ?? ''}: ${plural(mod?.files ?? 0, 'file')}. The original is kept.`;
    case 'uninstall':
      return `Uninstalled ${name}.`;
    case 'switch':
      return `Switched ${name} ${change.enabled ? 'on' : 'off'}.`;
    case 'move':
      return `Moved ${name}, and rebuilt the game.`;
    case 'switchAllOff':
      return 'Switched every mod off.';
    case 'rebuild':
      return 'Rebuilt the game.';
  }
}

export interface ModOutcome extends Outcome {
  readonly preview: ModPreview;
  readonly mods: ModRecord['mods'];
}

export function changeMods(request: ModRequest, tools: FormatTools): ModOutcome {
  const { folder, change } = request;
  return withStore(folder, tools.reader, (store) => {
    const plan = planMods(store, request, tools);
    const { record, updates, ...preview } = plan;
    if (plan.undecided.length > 0) refuseAll(overlapProblems(plan).filter(isError));
    blameFile(folder, () => makeFolder(store.vault.paths.mods));
    const notes = commit(updates, { ...tools, vaultRoot: folder });
    return { summary: summaryOf(change, plan), notes, preview, mods: record.mods };
  });
}
