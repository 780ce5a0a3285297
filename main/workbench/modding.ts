// Where the project meets the mods of its game.
import type { Outcome, Request } from '../../core/api';
import { gamePathOf } from '../../core/mods/mod';
import { foldCase } from '../../core/paths';
import { refuse } from '../../core/problem';
import { originalOf } from '../../core/source/changes';
import { naming, type Plan } from '../../core/source/editing';
import { inMemory, type Content, type PortableContent, type TreeNode } from '../../core/source/tree';
import { isFileState, nodeOf } from '../../core/source/working-tree';
import type { Carried } from '../mods/project-files';
import { outputsFor } from './applying';
import type { Documents } from './documents';
import { draftProblem } from './source-state';
import type { Tasks } from './tasks';

export function gameFolderOf({ source }: Documents): string {
  if (source.only === undefined) return source.folder;
  refuse({
    code: 'not-a-game',
    file: source.only,
    message: 'Mods belong to a whole game, and only this file is open.',
    remedy: "Open the game's folder.",
  });
}

const contentIn = (node: TreeNode | undefined): Content | undefined =>
  node?.kind === 'file' ? node.content : undefined;

function fetched({ fetch }: Documents, node: TreeNode | undefined): PortableContent | undefined {
  const content = contentIn(node);
  return content && fetch(content);
}

/**
 * An edit holds a whole file, with whatever mods had done to that. When they change, it is merged anew, as the
 * rebuild has merged what was applied. Gives the step, and the paths that have been dealt with.
 */
export async function planCarryingOver(
  documents: Documents,
  tasks: Tasks,
): Promise<{ plan: Plan; paths: string[] } | undefined> {
  const { workspace, project } = documents;
  const items = [...workspace.edits].flatMap(([path, edit]): Carried[] => {
    const [beneath, original] = [workspace.survey.beneathMods.get(path), originalOf(workspace, path)];
    const { upon = original.state, isUponMods } = edit;
    const isShared = !isUponMods && edit.state === original.state;
    if (
      upon === original.state ||
      !(beneath ?? isUponMods) ||
      isShared ||
      workspace.working.dormant.has(path)
    )
      return [];
    if (nodeOf(edit)?.kind === 'folder' || (isUponMods && isFileState(upon) && !project.blobs.has(upon)))
      return [];
    const base = isUponMods ? nodeOf({ state: upon, size: 0 }) : beneath?.node;
    return [
      {
        path,
        base: fetched(documents, base),
        theirs: fetched(documents, original.node),
        mine: fetched(documents, nodeOf(edit)),
      },
    ];
  });
  if (items.length === 0) return undefined;
  const carried = await tasks.run('Merging your edits with the mods', 'carry', items);
  project.transaction(() => {
    for (const { theirs } of carried) if (theirs) project.blobs.put(theirs.hash, theirs.bytes);
    project.ground(
      items.map(({ path }) => path),
      documents.groundOf,
    );
  });
  const paths = items.map(({ path }) => path);
  const puts = carried.map(({ path, bytes }) => ({
    path,
    node: bytes && ({ kind: 'file', content: inMemory(bytes) } as const),
  }));
  return {
    plan: { label: `Merge ${naming(paths)} with the mods as they are now`, puts, results: [] },
    paths,
  };
}

/** The user's own changes, with the bytecode of changed scripts, and without what other mods have done. */
export async function exportMod(
  documents: Documents,
  tasks: Tasks,
  { to, details }: Request<'exportMod'>,
): Promise<Outcome> {
  const { workspace, drafts, scan, source } = documents;
  const outputs = await outputsFor(documents, tasks, false);
  const changed = documents.changes
    .filter(({ path, kind }) => kind !== 'reverted' && !drafts.includes(path))
    .map(({ path }) => path);
  const keyOf = (path: string): string => foldCase(gamePathOf(path).path);
  const keys = new Set([...changed, ...outputs.keys()].map(keyOf));
  // Other copies of a changed file show which original the game reads.
  const paths = new Set(
    [...workspace.working.nodes.keys(), ...changed, ...outputs.keys()].filter((path) =>
      keys.has(keyOf(path)),
    ),
  );
  const files = [...paths].map((path): Carried => {
    const [output, modded] = [outputs.get(path), originalOf(workspace, path)];
    const base = fetched(documents, modded.node);
    const mine =
      output instanceof Uint8Array
        ? inMemory(output)
        : output
          ? base
          : fetched(documents, workspace.working.nodes.get(path));
    const beneath = workspace.survey.beneathMods.get(path);
    return { path, base, mine, theirs: beneath ? fetched(documents, beneath.node) : base };
  });
  const isGame = scan.game !== undefined && source.only === undefined;
  const { summary, notes } = await tasks.run('Exporting the mod', 'exportMod', {
    to,
    details,
    files,
    home: isGame ? 'folder' : undefined,
  });
  return { summary, notes: [...drafts.map(draftProblem), ...notes] };
}
