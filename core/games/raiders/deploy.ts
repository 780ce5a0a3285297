// What Apply must write beyond the user's own edits, so that the game really reads them.
import { concatenate, fromBytes, sameBytes } from '../../binary/byte-source';
import { encodeLatin1 } from '../../binary/latin1';
import { type Files, findIn } from '../../files';
import type { BuildOutput, ChangedFile } from '../../formats/game';
import { MARKER } from '../../formats/mod-layout';
import { ancestorsOf, foldCase, isAtOrInside, joinPath, nameOf } from '../../paths';
import { refuse } from '../../problem';
import { compileScripts } from './deploying/scripts';
import { RaidersGame } from './game';
import { wadNumber } from './install';
import { wad } from './wad';

type Outputs = Map<string, BuildOutput>;

const HIGHEST_WAD = 9;

const MARKER_TEXT =
  'Brickyard rewrites this WAD on each Apply, with the changed files that would otherwise be hidden.\r\n';

function patchWadPath(game: RaidersGame, patchWad: string | undefined, example: string): string {
  const others = game.layers.filter((layer) => layer !== patchWad);
  const highest = Math.max(...others.flatMap((layer) => wadNumber(nameOf(layer)) ?? []));
  if (patchWad !== undefined && (wadNumber(nameOf(patchWad)) ?? 0) > highest) return patchWad;
  if (highest < HIGHEST_WAD) return joinPath(game.root, `LegoRR${highest + 1}.wad`);
  refuse({
    code: 'no-wad-number',
    file: example,
    message: 'A copy in a WAD overrides this file, and no WAD can go above LegoRR9.wad.',
    remedy: 'Give LegoRR9.wad a lower number that is free, or make your change inside it.',
  });
}

function packPatchWad(name: string, entries: ReadonlyMap<string, Uint8Array>): Uint8Array {
  const all = [...entries, [MARKER, encodeLatin1(MARKER_TEXT)] as const];
  const files = all.map(([path, bytes]) => ({ path, content: fromBytes(bytes) }));
  const folders = [...new Set(all.flatMap(([path]) => ancestorsOf(path)))];
  return concatenate(wad.build?.(name, { files, folders }) ?? []);
}

/** The patch WAD is rebuilt from every change that another WAD overrides, and removed when there are none. */
function planPatchWad(game: RaidersGame, changes: readonly ChangedFile[], outputs: Outputs): void {
  const { files, patchWad } = game;
  const changed = changes.filter(({ kind, isFolder }) => !isFolder && ['added', 'modified'].includes(kind));
  const candidates = new Set(
    [...changed.map(({ path }) => path), ...outputs.keys()].filter(
      (path) => outputs.get(path) !== 'original',
    ),
  );

  const hidden = new Map<string, { gamePath: string; bytes: Uint8Array; rank: number }>();
  for (const path of candidates) {
    const gamePath = game.gamePathOf(path);
    if (gamePath === undefined || (patchWad !== undefined && isAtOrInside(path, patchWad))) continue;
    const rank = game.layers.findIndex((layer) => isAtOrInside(path, layer));
    const above = game.layers.slice(0, rank).filter((layer) => layer !== patchWad);
    const overridingCopy = above
      .map((layer) => findIn(files, layer, gamePath))
      .find((copy) => copy !== undefined);
    // If the overriding copy was changed too, the user means that one.
    if (overridingCopy === undefined || candidates.has(overridingCopy)) continue;
    if (rank > (hidden.get(foldCase(gamePath))?.rank ?? Infinity)) continue;
    const bytes = outputs.get(path) ?? files.read(path);
    if (bytes instanceof Uint8Array) hidden.set(foldCase(gamePath), { gamePath, bytes, rank });
  }

  const entries = new Map([...hidden.values()].map(({ gamePath, bytes }) => [gamePath, bytes]));
  const [example] = entries.keys();
  const target = example === undefined ? undefined : patchWadPath(game, patchWad, example);
  if (patchWad !== undefined && patchWad !== target) outputs.set(patchWad, 'original');
  if (target !== undefined) outputs.set(target, packPatchWad(target, entries));
}

/** `files` is the source as the user sees it, and `changes` how that differs from the original. */
export function deploy(
  files: Files,
  changes: readonly ChangedFile[],
  isFolder: boolean,
  original = files,
): Outputs {
  const outputs = compileScripts(files, changes, original);
  const game = isFolder ? RaidersGame.at(files, '') : undefined;
  if (game) planPatchWad(game, changes, outputs);
  const isUnchanged = ([path, output]: [string, BuildOutput]): boolean =>
    output !== 'original' && sameBytes(output, files.read(path) ?? Uint8Array.of(0));
  return new Map([...outputs].filter((each) => !isUnchanged(each)));
}
