// An edit holds a whole file, including what mods had done to it. When the mods change, the edit is merged
// again, in the same way as a rebuild merges applied edits.
import { isAttachment, type Version } from '../../../core/source/attachments';
import { originalOf } from '../../../core/source/changes';
import { inMemory, type PortableContent, type Put, type TreeNode } from '../../../core/source/tree';
import { FOLDER, isFileState, nodeOf } from '../../../core/source/working-tree';
import type { RebaseItem } from '../../mods/project-files';
import type { Tasks } from '../tasks';
import type { Documents } from './documents';
import { put } from './drafts';

export const contentOfNode = (
  { fetch }: Documents,
  node: TreeNode | undefined,
): PortableContent | undefined => (node?.kind === 'file' ? fetch(node.content) : undefined);

/** Returns undefined if the mods' version of the file is the same now as when this version was made. */
function toRebase(documents: Documents, path: string, version: Version): RebaseItem | undefined {
  const { trees, project } = documents;
  const { state, uponMods = null } = version;
  if (isAttachment(path) || state === FOLDER || trees.working.dormant.has(path)) return undefined;
  const [beneath, modded] = [trees.survey.beneathMods.get(path), originalOf(trees, path)];
  const isAsThen = uponMods === null ? !beneath || state === modded.state : uponMods === modded.state;
  if (isAsThen || (uponMods !== null && isFileState(uponMods) && !project.blobs.has(uponMods)))
    return undefined;
  return {
    path,
    base: contentOfNode(documents, uponMods === null ? beneath?.node : nodeOf({ state: uponMods, size: 0 })),
    theirs: contentOfNode(documents, modded.node),
    mine: contentOfNode(documents, nodeOf(version)),
  };
}

/** Rebases those versions that were made under other mods onto the current mods. */
export async function rebaseEdits(
  documents: Documents,
  tasks: Tasks,
  versions: Iterable<readonly [string, Version]>,
): Promise<Put[]> {
  const { project } = documents;
  const items = [...versions].flatMap(([path, version]) => toRebase(documents, path, version) ?? []);
  if (items.length === 0) return [];
  const rebased = await tasks.run('Merging your edits with the mods', 'rebaseFiles', items);
  // The next merge starts from what the mods make of each file now.
  project.transaction(() => {
    for (const { theirs } of rebased) if (theirs) project.blobs.put(theirs.hash, theirs.bytes);
  });
  return rebased.map(({ path, bytes }) => put(path, bytes && inMemory(bytes)));
}
