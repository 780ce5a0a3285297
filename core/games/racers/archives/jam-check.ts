import { joinPath, parentOf } from '../../../paths';
import { error, type Problem, warning } from '../../../problem';
import { hasLowerCase, type JamFile, type JamFolder, type JamTables, upperCase } from './jam-tables';
import { MAX_JAM, MAX_PATH } from './jam-write';

/** A name that is empty, has a backslash or is taken gets a path that differs from the stored one. */
const isPlain = ({ name, path, storedPath }: JamFile | JamFolder): boolean =>
  path === storedPath && path.length <= MAX_PATH && !hasLowerCase(name);

/** The game keeps files and folders in separate lists, so each list is checked separately. */
function checkNames(archive: string, entries: readonly (JamFile | JamFolder)[]): Problem[] {
  if (entries.every(isPlain)) return [];
  const problems: Problem[] = [];
  const seen = new Set<string>();
  const stored = new Set(entries.map(({ path, name }) => `${parentOf(path)}/${name}`));
  for (const { name, path, storedPath } of entries) {
    const report = (code: string, message: string, remedy: string, fix?: Problem['fix']): void => {
      problems.push(warning({ code, file: joinPath(archive, path), message, remedy, ...(fix && { fix }) }));
    };
    const identity = `${parentOf(path)}/${name}`;
    const newName = upperCase(name);
    if (name !== newName && stored.has(`${parentOf(path)}/${newName}`)) {
      const message = `The name is stored as ${name}, which the game can never find. It reads ${newName} in the same folder instead.`;
      report('lower-case-name', message, `Delete this entry, or delete ${newName} and rename this one.`);
    } else if (name !== newName) {
      const message = 'The name has lower-case letters, so the game can never find it.';
      const fix = { label: `Rename to ${newName}`, newName };
      report('lower-case-name', message, `Rename it to ${newName}.`, fix);
    } else if (name === '' || name.includes('\\')) {
      const message = 'The name is empty or contains a backslash, so the game can never find it.';
      report('unreachable-name', message, 'Rename it.');
    } else if (seen.has(identity)) {
      const message = `An earlier entry is also called ${name}, and the game reads only that one.`;
      report('duplicate-name', message, 'Delete or rename one of them.');
    } else if (storedPath.length > MAX_PATH) {
      const message = `The path is over ${MAX_PATH} characters, so the game stops if it tries to open it.`;
      report('path-too-long', message, 'Move it to a folder with a shorter path.');
    }
    seen.add(identity);
  }
  return problems;
}

export function checkJam(archive: string, size: number, tables: JamTables): Problem[] {
  const problems = [...checkNames(archive, tables.folders), ...checkNames(archive, tables.files)];
  if (size > MAX_JAM) {
    const message = 'The archive is 2 GiB or more, and the game cannot seek that far.';
    problems.push(error({ code: 'too-large', file: archive, message, remedy: 'Leave some files out.' }));
  }
  return problems;
}
