// Connects the project with the mods of its game.
import { join } from 'node:path';
import type { Request } from '../../../core/api';
import { distinct } from '../../../core/lists';
import { GAME_FOLDER, gamePathOf } from '../../../core/mods/mod';
import { foldCase } from '../../../core/paths';
import { refuse } from '../../../core/problem';
import { gameNamed, isReadBy } from '../../../core/registry/installs';
import { originalOf } from '../../../core/source/changes';
import { inMemory, mountAbove } from '../../../core/source/tree';
import { canonical } from '../../disk/stat';
import type { RebaseItem } from '../../mods/project-files';
import type { Tasks } from '../tasks';
import { outputsFor } from './apply';
import { describeBuild } from './build';
import { deletionWarnings } from './deletions';
import type { Documents } from './documents';
import { contentOfNode } from './rebase-edits';
import { draftProblem } from './source-state';

export function gameFolderOf({ source }: Documents): string {
  if (source.only === undefined) return source.folder;
  const message = 'Mods belong to a whole game, and only this file is open.';
  refuse({ code: 'not-a-game', file: source.only, message, remedy: "Open the game's folder." });
}

/** Exports the user's own changes, with the bytecode of changed scripts, and without other mods' changes. */
export async function exportMod(
  documents: Documents,
  tasks: Tasks,
  { to, details, hasReadme, ...asked }: Request<'exportMod'>,
) {
  const { trees, scan, source } = documents;
  const leftOut = new Set(asked.leftOut);
  const drafts = documents.drafts.filter((path) => !leftOut.has(path));
  const outputs = await outputsFor(documents, tasks, false, leftOut);
  for (const path of leftOut) outputs.delete(path);
  const changed = documents.changes
    .filter(({ path, kind }) => kind !== 'reverted' && !drafts.includes(path) && !leftOut.has(path))
    .map(({ path }) => path);
  const keyOf = (path: string): string => foldCase(gamePathOf(path).path);
  const keys = new Set([...changed, ...outputs.keys()].map(keyOf));
  const game = source.only === undefined ? gameNamed(scan.game) : undefined;
  const fileOnDisk = (path: string): string => mountAbove(trees.disk, path)?.path ?? path;
  // Other copies of a changed file show which original the game reads. A copy in an exported archive does not.
  const isInUse = (path: string): boolean =>
    game ? isReadBy(game, fileOnDisk(path)) : changed.some((each) => fileOnDisk(each) === fileOnDisk(path));
  const copies = [...trees.working.nodes.keys()].filter((path) => keys.has(keyOf(path)) && isInUse(path));
  const paths = new Set([...copies, ...changed, ...outputs.keys()]);
  const files = [...paths].map((path): RebaseItem => {
    const [output, modded] = [outputs.get(path), originalOf(trees, path)];
    const base = contentOfNode(documents, modded.node);
    const working = trees.working.nodes.get(path);
    const node = output === 'original' || leftOut.has(path) ? modded.node : working;
    const mine = output instanceof Uint8Array ? inMemory(output) : contentOfNode(documents, node);
    const beneath = trees.survey.beneathMods.get(path);
    return { path, base, mine, theirs: beneath ? contentOfNode(documents, beneath.node) : base };
  });
  const inputs = distinct(changed.map(fileOnDisk)).map((path) => canonical(join(source.folder, path)));
  const request = { to, details, hasReadme, files, home: game && GAME_FOLDER, inputs };
  const { summary, notes } = await tasks.run('Exporting the mod', 'exportMod', request);
  const built = await describeBuild(documents, tasks, leftOut);
  const stillSeen = deletionWarnings(documents, ({ path }) => !leftOut.has(path));
  return { summary, notes: [...drafts.map(draftProblem), ...stillSeen, ...built, ...notes] };
}
