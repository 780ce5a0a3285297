// Retimes every opponent's path in a folder or an archive, and copies all else as it is.
import type { Draft, DraftFile } from '../../../core/archive/archive';
import { contentOf } from '../../../core/archive/content';
import { assertNotZipBomb } from '../../../core/archive/guards';
import { fromBytes } from '../../../core/binary/byte-source';
import { readPlayable } from '../../../core/games/racers/path-conversions';
import { timesOf } from '../../../core/games/racers/paths/path';
import { writeRrb } from '../../../core/games/racers/paths/rrb';
import { retime } from '../../../core/games/racers/paths/speed';
import { lastOf } from '../../../core/lists';
import { extensionOf, isInside, joinPath, nameOf, relativeTo } from '../../../core/paths';
import {
  note,
  type Problem,
  refuse,
  refuseAll,
  truncateProblems,
  valueOrProblems,
} from '../../../core/problem';
import { archiveFormatNamed, defaultExtensionOf } from '../../../core/registry/archives';
import { onDisk } from '../../../core/source/tree';
import { plural } from '../../../core/units';
import { readWhole } from '../../../core/whole-file';
import type { Report, Tools } from '../../cli/output';
import { canonical, isFile, isUnder } from '../../disk/stat';
import { walk } from '../../disk/walk';
import { layoutFiles, layoutIn } from '../../operations/layout';
import { locatePart, type Location, type Part } from '../../operations/locate';
import { writeArchive } from '../../operations/pack';
import { type OutputTree, writeFolder } from '../../vault/output-folder';
import { walkAfterRecovery } from '../../vault/recovery-walk';

export type RetimeOptions = Tools & { speed: number; output: string };

export function retimeFile(name: string, bytes: Uint8Array, speed: number) {
  const file = readPlayable(name, bytes);
  const { path } = retime(file.path, speed);
  return {
    bytes: writeRrb(path, file),
    beforeMs: lastOf(timesOf(file.path)),
    totalMs: lastOf(timesOf(path)),
  };
}

/** macOS leaves a `._` file beside each one on a foreign drive. */
const isPath = ({ path }: DraftFile): boolean =>
  extensionOf(path) === 'rrb' && !nameOf(path).startsWith('._');

function refuseOutput(file: string, message: string, remedy: string): never {
  refuse({ code: 'wrong-output', file, message, remedy });
}

/** One path that cannot be played refuses them all. */
function retimeDraft(source: string, { files, folders }: Draft, { speed, progress }: RetimeOptions) {
  const paths = files.filter(isPath);
  const archives = files.flatMap(({ path }) => (extensionOf(path) === 'jam' ? joinPath(source, path) : []));
  if (paths.length === 0) {
    const remedy = archives[0]
      ? `Name the archive itself: ${archives[0]}.`
      : "Name a track's folder, or a JAM.";
    refuse({ code: 'no-paths', file: source, message: "There is no opponent's path (.RRB) in it.", remedy });
  }
  progress.begin(paths.length);
  const results = paths.map(({ path, content }) => {
    progress.advance();
    const name = joinPath(source, path);
    const { value, problems } = valueOrProblems(() => retimeFile(name, readWhole(name, content), speed));
    return { path, value, problems: problems.map((problem) => ({ ...problem, file: name })) };
  });
  refuseAll(truncateProblems(results.flatMap(({ problems }) => problems)));
  const retimed = new Map(results.flatMap(({ path, value }) => (value ? [[path, value] as const] : [])));
  const withNewBytes = (file: DraftFile): DraftFile => {
    const bytes = retimed.get(file.path)?.bytes;
    return bytes ? { path: file.path, content: fromBytes(bytes) } : file;
  };
  const message = 'The paths in this archive were not retimed.';
  const notes = archives.map((file) =>
    note({ code: 'archive-copied', file, message, remedy: 'Name it as the source.' }),
  );
  return { draft: { files: files.map(withNewBytes), folders }, retimed, notes };
}

function draftOfPart({ archive, path: top }: Part): Draft {
  const files = archive.files.filter(({ path }) => isInside(path, top));
  refuseAll(archive.damage);
  assertNotZipBomb(archive, files);
  return {
    files: files.map((file) => ({
      path: relativeTo(top, file.path),
      content: contentOf(archive, file),
      unchanged: true,
    })),
    folders: archive.folders.flatMap(({ path }) => (isInside(path, top) ? relativeTo(top, path) : [])),
  };
}

function draftOfFolder(folder: string, { reader, progress }: Tools): Draft {
  const { entries, unreadable } = walkAfterRecovery(folder, () => walk(folder, progress, () => false));
  refuseAll(unreadable);
  return {
    files: [...entries].flatMap(([path, entry]) =>
      isFile(entry) ? { path, content: reader.content(path, onDisk(entry)) } : [],
    ),
    folders: [...entries].flatMap(([path, entry]) => (isFile(entry) ? [] : path)),
  };
}

const treeOf = ({ files, folders }: Draft): OutputTree => ({
  folders,
  files: files.map(({ path, content }) => ({ path, pieces: [content] })),
});

function retimeArchive(address: string, options: RetimeOptions) {
  const { reader, output } = options;
  const part = locatePart(reader, address);
  const extension = defaultExtensionOf(part.archive.format);
  if (extensionOf(output) !== extension.toLowerCase())
    refuseOutput(
      output,
      'The source is an archive, so the output is one too.',
      `End the name in .${extension.toUpperCase()}.`,
    );
  const done = retimeDraft(part.archive.name, draftOfPart(part), options);
  const { notes } = writeArchive(output, done.draft, part.archive, { ...options, mayReplaceInput: true });
  return { ...done, written: notes };
}

async function retimeFolder(location: Exclude<Location, { kind: 'file' }>, options: RetimeOptions) {
  const { reader, output } = options;
  const from = location.kind === 'folder' ? canonical(location.path) : undefined;
  const isInPlace = from === canonical(output);
  if (!isInPlace && (archiveFormatNamed(output) || extensionOf(output) === 'rrb'))
    refuseOutput(output, 'The source is a folder, so the output is one too.', 'Name a folder to write to.');
  if (from !== undefined && !isInPlace && isUnder(canonical(output), from))
    refuseOutput(
      output,
      'The output is inside the folder that is being copied.',
      'Name a folder outside it.',
    );
  const draft =
    location.kind === 'folder' ? draftOfFolder(location.path, options) : draftOfPart(location.part);
  const done = retimeDraft(location.name, draft, options);
  if (isInPlace) {
    const tree = treeOf({ files: done.draft.files.filter(isPath), folders: [] });
    return { ...done, written: await writeFolder(output, tree, { ...options, mayReplaceInput: true }) };
  }
  // With its layout, the copy of an extracted archive packs as the folder itself would.
  const layout = from === undefined ? undefined : layoutIn(reader, from);
  const { files, folders } = treeOf(done.draft);
  const tree = { folders, files: [...(layout ? layoutFiles(layout) : []), ...files] };
  return { ...done, written: await writeFolder(output, tree, options) };
}

export async function retimeAll(
  address: string,
  location: Location,
  options: RetimeOptions,
): Promise<Report> {
  const { output, speed } = options;
  const { retimed, notes, written } =
    location.kind === 'file' ? retimeArchive(address, options) : await retimeFolder(location, options);
  const problems: Problem[] = [...notes, ...written];
  const files = Array.from(retimed, ([path, { totalMs }]) => ({ path, totalMs }));
  return {
    json: { output, paths: files.length, files, problems },
    text: `Wrote ${output}: ${plural(files.length, 'path')} at ${speed} times the speed.`,
    problems,
  };
}
