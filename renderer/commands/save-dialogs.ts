// Dialogs for choosing where an output goes. No file is replaced without asking.
import { completeName } from '../../core/export-names';
import { type Outcome, type Problem, problemsOf } from '../../core/problem';
import type { App } from '../state/app.svelte';

async function existingName(app: App, path: string): Promise<string | undefined> {
  try {
    return (await app.client.call('browse', { folder: path })).file;
  } catch (thrown) {
    problemsOf(thrown);
    return undefined;
  }
}

/** Shows a save dialog. The suggested extension is added unless the name ends in it or in one of `others`. */
export async function pickTarget(
  app: App,
  request: { title: string; action: string; name: string },
  others: readonly string[] = [],
): Promise<string | undefined> {
  const offered = request.name.slice(request.name.lastIndexOf('.') + 1);
  const extensions = [offered, ...others.filter((other) => other !== offered.toLowerCase())];
  const [chosen] = await app.pick({ ...request, mode: 'save', extensions: [...new Set(extensions)] });
  if (chosen === undefined) return undefined;
  // The system's dialog has asked only about the name as it was typed.
  const to = completeName(chosen, extensions);
  const name = to === chosen ? undefined : await existingName(app, to);
  if (name === undefined) return to;
  const question = { title: `Replace ${name}?`, text: `${to} is already there.`, action: 'Replace' };
  return (await app.dialogs.ask(question)) ? to : undefined;
}

const OVERWRITE_CODES = ['exists', 'obsolete', 'more'];

function describeExistingFile({ code, file }: Problem, folder: string): string {
  if (code === 'more') return 'and more';
  return code === 'obsolete' ? `${displayPath(folder, file)} (to be removed)` : displayPath(folder, file);
}

/** Removes the folder from the start of a path on disk, for display. */
export const displayPath = (folder: string, path: string): string =>
  path.startsWith(folder) ? path.slice(folder.length).replace(/^[\\/]/, '') : path;

/** Tries to write without replacing anything. If files exist already, asks the user and writes again. */
export async function writeOrAskToOverwrite(
  app: App,
  folder: string,
  write: (overwrite: boolean) => Promise<Outcome>,
): Promise<Outcome | undefined> {
  try {
    return await write(false);
  } catch (thrown) {
    const problems = problemsOf(thrown);
    if (problems.some(({ code }) => !OVERWRITE_CODES.includes(code))) throw thrown;
    const isAgreed = await app.dialogs.ask({
      title: 'Overwrite these files?',
      text: `They are already in ${folder}. A copy of each is kept.`,
      files: problems.map((problem) => describeExistingFile(problem, folder)),
      action: 'Overwrite',
    });
    return isAgreed ? write(true) : undefined;
  }
}
