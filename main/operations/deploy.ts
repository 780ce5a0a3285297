// Runs the games' builds, such as compiling scripts, on changed files.
import type { Files } from '../../core/files';
import type { BuildOutput, ChangedFile } from '../../core/formats/game';
import type { Problem } from '../../core/problem';
import type { Formats } from '../../core/registry/formats';
import type { PortableContent, Tree, TreeNode } from '../../core/source/tree';
import { filesOf } from '../../core/source/tree-files';
import { memoizeByKey } from '../disk/cache';
import type { Reader } from '../disk/reading';
import { copyContent } from './contents';
import type { FormatTools } from './tools';

interface BuildRequest {
  /** The ids of the games that have something to build. */
  readonly games: readonly string[];
  readonly changes: readonly ChangedFile[];
  readonly isFolder: boolean;
}

export interface DeployRequest extends BuildRequest {
  readonly tree: Tree<PortableContent>;
  /** What each changed path was in the original. */
  readonly originals: ReadonlyMap<string, TreeNode<PortableContent> | undefined>;
}

export interface BuildInput extends BuildRequest {
  readonly files: Files;
  readonly original: Files;
}

function inputOf({ tree, originals, ...request }: DeployRequest, reader: Reader): BuildInput {
  const filesIn = (nodes: DeployRequest['originals']): Files =>
    filesOf(
      [...nodes.keys()].filter((path) => nodes.get(path)),
      memoizeByKey((path) => {
        const node = nodes.get(path);
        return node && node.kind !== 'folder' ? copyContent(reader, path, node.content) : undefined;
      }),
    );
  return { ...request, files: filesIn(tree), original: filesIn(new Map([...tree, ...originals])) };
}

export const notesOnBuild = ({ games, files, changes, original }: BuildInput, { code }: Formats): Problem[] =>
  games.flatMap((id) => code.get(id)?.describeBuild?.(files, changes, original) ?? []);

export function build({ games, files, changes, isFolder, original }: BuildInput, { code }: Formats) {
  return new Map(
    games.flatMap((id) => [...(code.get(id)?.build?.(files, changes, isFolder, original) ?? [])]),
  );
}

export const outputsOf = (
  request: DeployRequest,
  { reader, formats }: FormatTools,
): Map<string, BuildOutput> => build(inputOf(request, reader), formats);

export const previewBuild = (request: DeployRequest, { reader, formats }: FormatTools): Problem[] =>
  notesOnBuild(inputOf(request, reader), formats);
