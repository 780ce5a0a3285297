// An edit holds a whole file, with whatever mods had done to that. Under other mods it is merged anew, as the
// rebuild merges what has been applied.
import { isAttachment, type Version } from '../../../core/source/attachments';
import { originalOf } from '../../../core/source/changes';
import { inMemory, type PortableContent, type Put, type TreeNode } from '../../../core/source/tree';
import { FOLDER, isFileState, nodeOf } from '../../../core/source/working-tree';
import type { Carried } from '../../mods/project-files';
import type { Tasks } from '../tasks';
import type { Documents } from './documents';

export const fetched = ({ fetch }: Documents, node: TreeNode | undefined): PortableContent | undefined =>
  node?.kind === 'file' ? fetch(node.content) : undefined;

/** Nothing if the mods have made the same of its file as now. */
function toCarry(documents: Documents, path: string, version: Version): Carried | undefined {
  const { workspace, project } = documents;
  const { state, uponMods = null } = version;
  if (isAttachment(path) || state === FOLDER || workspace.working.dormant.has(path)) return undefined;
  const [beneath, modded] = [workspace.survey.beneathMods.get(path), originalOf(workspace, path)];
  const isAsThen = uponMods === null ? !beneath || state === modded.state : uponMods === modded.state;
  if (isAsThen || (uponMods !== null && isFileState(uponMods) && !project.blobs.has(uponMods)))
    return undefined;
  return {
    path,
    base: fetched(documents, uponMods === null ? beneath?.node : nodeOf({ state: uponMods, size: 0 })),
    theirs: fetched(documents, modded.node),
    mine: fetched(documents, nodeOf(version)),
  };
}

/** For those of the versions that were made under other mods: what they come to now. */
export async function carriedOver(
  documents: Documents,
  tasks: Tasks,
  versions: Iterable<readonly [string, Version]>,
): Promise<Put[]> {
  const { project } = documents;
  const items = [...versions].flatMap(([path, version]) => toCarry(documents, path, version) ?? []);
  if (items.length === 0) return [];
  const carried = await tasks.run('Merging your edits with the mods', 'carry', items);
  // The next merge starts from what the mods make of each file now.
  project.transaction(() => {
    for (const { theirs } of carried) if (theirs) project.blobs.put(theirs.hash, theirs.bytes);
  });
  return carried.map(({ path, bytes }) => ({
    path,
    node: bytes && { kind: 'file', content: inMemory(bytes) },
  }));
}
