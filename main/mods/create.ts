// The files of a mod that is made by comparing two archives or folders.
import { join } from 'node:path';
import { isBackup } from '../../core/archive/junk-files';
import type { ModFile } from '../../core/formats/mod-layout';
import { changedFiles } from '../../core/mods/pack';
import { nameOf } from '../../core/paths';
import { truncateProblems, note, type Problem, refuse } from '../../core/problem';
import { hashOf } from '../disk/hash';
import { canonical, inAnyCase, statOf } from '../disk/stat';
import { fileSetAt } from '../operations/file-set';
import type { FormatTools } from '../operations/tools';
import { Vaults } from '../vault/vaults';
import { withBuiltFiles } from './built-files';

const has = (folder: string, path: string): boolean => statOf(inAnyCase(join(folder, path))) !== undefined;

/** `output` is the path of the mod, which may be inside either folder. */
export async function filesThatDiffer(
  original: string,
  changed: string,
  output: string,
  tools: FormatTools,
): Promise<{ files: ModFile[]; notes: Problem[] }> {
  const [vaults, target] = [new Vaults(), canonical(output)];
  const leftOut: string[] = [];

  async function side(address: string, otherAddress: string) {
    const [top, other] = [canonical(inAnyCase(address)), canonical(inAnyCase(otherAddress))];
    // A folder that was extracted into a game's folder is not part of the game, so all its files count.
    const isPartOfGame = !vaults.isExport(top);
    const set = await fileSetAt(address, tools, (path) => {
      const file = join(top, path);
      const isOnlyHere = (): boolean => !has(other, path);
      // Skip the mod that an earlier run wrote. If both sides have the file, it is an input and must not be replaced.
      if (file === target) return isOnlyHere();
      const isLeftOut = (isPartOfGame && vaults.isExport(file)) || (isBackup(nameOf(path)) && isOnlyHere());
      if (isLeftOut && address === changed && isOnlyHere()) leftOut.push(path);
      return isLeftOut;
    });
    if (!set.isOneFile) return set;
    const message = 'A single file does not show where it belongs in the game.';
    refuse({ code: 'not-a-folder', file: address, message, remedy: 'Name two archives or folders.' });
  }

  const before = await side(original, changed);
  const built = withBuiltFiles(before, await side(changed, original), tools.formats);
  const files = changedFiles(before, built.changed, hashOf);
  const [stillSeen] = built.stillSeen;
  if (stillSeen && files.length === 0)
    refuse({ ...stillSeen, code: 'empty-mod', message: `Nothing was written. ${stillSeen.message}` });
  const message = 'Left out: the game does not read it.';
  const notes = leftOut.map((file) => note({ code: 'left-out', file, message, remedy: '' }));
  return { files, notes: [...truncateProblems(notes), ...built.stillSeen, ...built.notes] };
}
