// The commands for 3D models: `convert` to and from the files of 3D programs, and `model render`.
import { dirname, join, parse, resolve } from 'node:path';
import { fromBytes } from '../../core/binary/byte-source';
import type { Files } from '../../core/files';
import type { ImportOptions, OpenedModel } from '../../core/formats/models';
import { extensionOf, nameOf } from '../../core/paths';
import { writePng } from '../../core/pictures/png';
import { asWarning, problemsOf, Refusal, refuse } from '../../core/problem';
import { ALL_MODELS } from '../../core/registry/models';
import { mirrorScene } from '../../core/scene/pose';
import { snapshotOf } from '../../core/scene/snapshot';
import type { AngleName } from '../../core/scene/viewpoint';
import { plural } from '../../core/units';
import { inspect } from '../disk/stat';
import { DiskFiles } from '../operations/disk-files';
import { readInput } from '../operations/input';
import { locate } from '../operations/locate';
import { openModel, planImport, readImport, writeModel } from '../operations/models';
import { writeOutput } from '../vault/output-file';
import { writeFiles } from '../vault/output-folder';
import type { Report, Tools } from './output';

export interface ModelOptions extends Tools, Pick<ImportOptions, 'up'> {
  readonly driver?: string;
  readonly mirror?: boolean;
  readonly like?: string;
  readonly keepAll?: boolean;
  readonly shade?: boolean;
}

const BACKGROUND = [64, 64, 64, 255] as const;

/** Names the files in the problems of some work, and in its refusal, as the user would type them. */
async function withTypedPaths<T>(files: DiskFiles, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (thrown) {
    throw new Refusal(files.withRelativePaths(problemsOf(thrown)));
  }
}

async function fileOfFolder(files: DiskFiles, folder: string): Promise<string> {
  const readers = await Promise.all(ALL_MODELS.map((models) => models.loadReader()));
  const remedy = "Name a model's file, or a track's folder, such as GAMEDATA/RACEC0R0.";
  return (
    readers.map((reader) => reader.fileOfFolder(files, files.pathOf(folder))).find(Boolean) ??
    refuse({ code: 'not-a-file', file: folder, message: 'This folder is not a track.', remedy })
  );
}

async function openAt(address: string, { reader, driver, mirror }: ModelOptions): Promise<OpenedModel> {
  const files = new DiskFiles(reader, address);
  const isFile = locate(reader, address).kind === 'file';
  const path = isFile ? files.pathOf(address) : await fileOfFolder(files, address);
  const { title, scene, problems } = await withTypedPaths(files, () =>
    openModel(files, { path, item: driver }),
  );
  return { title, scene: mirror ? mirrorScene(scene) : scene, problems: files.withRelativePaths(problems) };
}

/** What can be read of a faulty model is exported, and its errors make the exit code 1. */
export async function exportModel(from: string, to: string, options: ModelOptions): Promise<Report> {
  const opened = await openAt(from, options);
  const { summary, notes, files, size } = await writeModel(opened, to, options);
  const problems = [...opened.problems, ...notes];
  return { json: { output: to, size, files, problems }, text: summary, problems };
}

/** The drives of `--like` and the output may differ, so the one's files are shown to the import under this name. */
const LIKE_DRIVE = '<like>';

function withOtherDrive(own: Files, other: Files): Files {
  const isOther = (path: string): boolean => path.startsWith(LIKE_DRIVE);
  const onDrive = (path: string): string => path.slice(LIKE_DRIVE.length + 1);
  return {
    list: (folder) =>
      isOther(folder)
        ? other.list(onDrive(folder))
        : folder === ''
          ? [...own.list(''), LIKE_DRIVE]
          : own.list(folder),
    read: (path) => (isOther(path) ? other.read(onDrive(path)) : own.read(path)),
  };
}

export async function importModel(from: string, address: string, options: ModelOptions): Promise<Report> {
  const { reader, like, driver, up, keepAll, shade } = options;
  const to =
    inspect(address) === 'folder'
      ? join(address, nameOf(await fileOfFolder(new DiskFiles(reader, address), address)))
      : address;
  if (like !== undefined && extensionOf(readInput(reader, like).name) !== extensionOf(to))
    refuse({
      code: 'no-conversion',
      file: like,
      message: `This is not a .${extensionOf(to)} file, as the output is.`,
      remedy: 'Give --like one that is.',
    });
  const imported = await readImport(reader, from, options);
  const [disk, likeDisk] = [new DiskFiles(reader, to), new DiskFiles(reader, like ?? to)];
  const isElsewhere = parse(resolve(like ?? to)).root !== parse(resolve(to)).root;
  const [path, likePath] = [disk.pathOf(to), likeDisk.pathOf(like ?? to)];
  const target = {
    path,
    like: isElsewhere ? `${LIKE_DRIVE}/${likePath}` : likePath,
    item: driver,
    up,
    keepsAll: keepAll,
    bakesShading: shade,
  };
  const plan = await withTypedPaths(disk, () =>
    planImport(isElsewhere ? withOtherDrive(disk, likeDisk) : disk, imported, target),
  );

  const outputs = plan.files.map((file) => ({ ...file, path: nameOf(file.path) }));
  const written =
    outputs.length > 0
      ? await writeFiles(dirname(resolve(to)), outputs, { ...options, mayReplaceInput: true })
      : [];
  const typed = new Map(plan.files.map((file) => [file.path, join(dirname(to), nameOf(file.path))]));
  const problems = [
    ...disk.withRelativePaths(
      plan.notes.map((each) => ({ ...each, file: typed.get(each.file) ?? each.file })),
    ),
    ...written,
  ];
  const size = plan.files.find((file) => file.path === path)?.bytes.length ?? disk.read(path)?.length;
  const lines = outputs.map((file) => `  ${file.path}: ${file.summary}`);
  const text =
    outputs.length > 0
      ? [`Converted ${from} to ${to}, in ${plural(outputs.length, 'file')}:`, ...lines].join('\n')
      : `${to} is already just like ${from}. Nothing was written.`;
  return { json: { output: to, size, files: outputs.map((file) => file.path), problems }, text, problems };
}

export interface RenderOptions extends ModelOptions {
  readonly output: string;
  readonly size?: readonly [width: number, height: number];
  readonly view?: AngleName;
  readonly time?: number;
}

export async function renderModel(address: string, options: RenderOptions): Promise<Report> {
  const { output, size: [width, height] = [640, 480], view, time } = options;
  if (extensionOf(output) !== 'png')
    refuse({
      code: 'no-conversion',
      file: output,
      message: 'The picture is written as PNG.',
      remedy: 'End the name in .png.',
    });
  if (options.driver !== undefined && extensionOf(address) !== 'ddb')
    refuse({
      code: 'no-conversion',
      file: address,
      message: '--driver applies only to a list of drivers, such as DRIVERS.DDB.',
      remedy: 'Leave out --driver.',
    });
  const { title, scene, problems: found } = await openAt(address, options);
  const picture = snapshotOf(scene, { width, height, background: BACKGROUND, angle: view, ms: time });
  const problems = [...found.map(asWarning), ...writeOutput(output, [fromBytes(writePng(picture))], options)];
  return { json: { output, width, height, problems }, text: `Drew ${title} in ${output}.`, problems };
}
