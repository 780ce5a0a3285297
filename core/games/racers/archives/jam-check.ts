import { joinPath, parentOf } from '../../../paths';
import { error, type Problem, warning } from '../../../problem';
import { hasLowerCase, type JamFile, type JamFolder, type JamTables, upperCase } from './jam-tables';
import { MAX_JAM, MAX_PATH } from './jam-write';

/** Files and folders are separate lists to the game, so each kind is checked apart. */
function checkNames(archive: string, entries: readonly (JamFile | JamFolder)[]): Problem[] {
  const problems: Problem[] = [];
  const seen = new Set<string>();
  const twins = entries.some(({ path, storedPath }) => path !== storedPath) ? entries : [];
  const stored = new Set(twins.map(({ path, name }) => `${parentOf(path)}/${name}`));
  for (const { name, path, storedPath } of entries) {
    const report = (code: string, message: string, remedy: string, fix?: Problem['fix']): void => {
      problems.push(warning({ code, file: joinPath(archive, path), message, remedy, ...(fix && { fix }) }));
    };
    const identity = `${parentOf(path)}/${name}`;
    if (hasLowerCase(name) && stored.has(`${parentOf(path)}/${upperCase(name)}`)) {
      const message = `It is stored as ${name}, which the game can never find: it reads ${upperCase(name)}, beside it.`;
      report('lower-case-name', message, 'Delete this one, or delete that one and rename this.');
    } else if (hasLowerCase(name)) {
      const newName = upperCase(name);
      const message = 'The name has lower-case letters, so the game can never find it.';
      report('lower-case-name', message, `Rename it to ${newName}.`, {
        label: `Rename to ${newName}`,
        newName,
      });
    } else if (name === '' || name.includes('\\')) {
      report(
        'unreachable-name',
        'The name is empty or holds a backslash, so the game can never find it.',
        'Rename it.',
      );
    } else if (seen.has(identity)) {
      report(
        'duplicate-name',
        `An earlier entry is also called ${name}, and the game reads only that one.`,
        'Delete or rename one of them.',
      );
    } else if (storedPath.length > MAX_PATH) {
      report(
        'path-too-long',
        `The path is over ${MAX_PATH} characters: the game stops if it asks for it.`,
        'Move it up.',
      );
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
