// `navmesh objects`, `generate`, `regenerate` and `bots`.
import { join, relative } from 'node:path';
import { MODEL_EXTENSIONS } from '../../../core/formats/models';
import { addBots } from '../../../core/games/battlefield/bots/add-bots';
import { describePlan, planBots } from '../../../core/games/battlefield/bots/plan';
import { nameFiles, untriedNote } from '../../../core/games/battlefield/build/build';
import { meshAsObj } from '../../../core/games/battlefield/build/recovery';
import type { Written } from '../../../core/games/battlefield/build/save';
import type { Outline, Place } from '../../../core/games/battlefield/cutting/outline';
import { MTL_NAME, writeMtl } from '../../../core/games/battlefield/files/obj';
import { readQtr } from '../../../core/games/battlefield/files/qtr';
import {
  aerialMapOf,
  describeGenerated,
  generateMeshes,
} from '../../../core/games/battlefield/generate/generate';
import type { Limits, Site } from '../../../core/games/battlefield/generate/meshing';
import { regenerateMeshes } from '../../../core/games/battlefield/generate/regenerate';
import { AERIAL_MAP_FILE, levelRootOf } from '../../../core/games/battlefield/level/folders';
import { type MapName, MAPS } from '../../../core/games/battlefield/level/settings';
import { changedPlaces } from '../../../core/games/battlefield/objects/changed-objects';
import {
  describeObjects,
  missingObjectProblems,
} from '../../../core/games/battlefield/objects/level-objects';
import { extensionOf, isInside, nameOf, relativeTo } from '../../../core/paths';
import { type Problem, problemsOf, Refusal, refuse, refuseAll } from '../../../core/problem';
import { alternatives, formatNumber, plural } from '../../../core/units';
import { alignColumns, printable, type Report, type Tools } from '../../cli/output';
import { canonical } from '../../disk/stat';
import { GameFiles } from '../../mods/game-files';
import { DiskFiles } from '../../operations/disk-files';
import { locate } from '../../operations/locate';
import type { FormatTools } from '../../operations/tools';
import { commit } from '../../vault/commit';
import { writeFiles } from '../../vault/output-folder';
import { targetOf } from '../../vault/vaults';
import { withThreads } from '../../workers/threads';
import { levelChangedBy, refuseNonLevel } from './level-paths';
import { exportSite, loadSite, titleOf, withFolder } from './site';

export interface LevelFlags {
  readonly game?: string;
  readonly map?: MapName;
  readonly area?: Outline;
  readonly exclude?: readonly Outline[];
  readonly seed?: readonly Place[];
  readonly allowMissing?: boolean;
  readonly allowLoss?: boolean;

  readonly size?: string;
  readonly output?: string;
}

const limitsOf = ({ area, exclude, allowMissing }: LevelFlags): Limits => ({
  area,
  noGo: exclude,
  allowsMissing: allowMissing,
});

/** Runs a command on a level, and names the files of its problems as the user would type them. */
async function onLevel(
  address: string,
  { reader, game }: Tools & LevelFlags,
  work: (
    site: Site,
    disk: DiskFiles,
  ) => Promise<{ json: object; lines: string[]; problems: Problem[]; ofOutput?: Problem[] }>,
): Promise<Report> {
  locate(reader, address);
  const disk = new DiskFiles(reader, address);
  const site = loadSite(reader, { disk, files: disk, path: disk.pathOf(address), game });
  if (site.level.server === undefined) refuseNonLevel(address, disk);
  const root = levelRootOf(site.level.server);
  // A file of the level may be a new one, which the disk's listing does not have.
  const named = (problems: readonly Problem[]): Problem[] =>
    disk
      .withRelativePaths(problems)
      .map((problem) =>
        isInside(problem.file, root)
          ? { ...problem, file: relative('', disk.addressOf(problem.file)) }
          : problem,
      );
  try {
    const { json, lines, ofOutput = [], ...found } = await work(site, disk);
    const problems = [...named(found.problems), ...ofOutput];
    return { json: { ...json, problems }, text: lines.map(printable).join('\n'), problems };
  } catch (thrown) {
    throw thrown instanceof Refusal ? new Refusal(named(problemsOf(thrown))) : thrown;
  }
}

export const listObjects = (address: string, options: Tools & LevelFlags): Promise<Report> =>
  onLevel(address, options, async (site) => {
    const { objects } = site;
    const { map = 'Infantry', output } = options;
    if (output !== undefined && !MODEL_EXTENSIONS.includes(extensionOf(output)))
      refuse({
        code: 'unknown-format',
        file: output,
        message: 'A level cannot be exported as this kind of file.',
        remedy: `End its name in ${alternatives(MODEL_EXTENSIONS.map((each) => `.${each}`))}.`,
      });
    const json = describeObjects(objects, map);
    const written = output === undefined ? undefined : await exportSite(site, map, output, options);
    const rows = Array.from(
      Map.groupBy(json.objects, ({ template }) => template),
      ([template, all]) =>
        [template, `${formatNumber(all.length)} × ${plural(all[0]?.triangles ?? 0, 'triangle')}`] as const,
    );
    const summary = `${titleOf(site.level)} places ${plural(json.placed, 'object')}. ${formatNumber(json.found)} are found, and ${plural(json.missing.length, 'template is', 'templates are')} missing.`;
    return {
      json: { ...json, ...(written && { output, files: written.files }) },
      lines: written ? [written.summary] : [...alignColumns(rows.sort()), summary],
      problems: [
        ...(written?.notes ?? missingObjectProblems(objects).map(({ problem }) => problem)),
        ...objects.problems,
      ],
    };
  });

export const generate = (address: string, to: string, options: Tools & LevelFlags): Promise<Report> =>
  onLevel(address, options, async (site) => {
    const { map, seed: seeds, progress } = options;
    const request = { ...limitsOf(options), maps: map ? [map] : MAPS, seeds };
    const { meshes, gaps, problems } = await generateMeshes(site, request, { progress, withThreads });
    const files = [
      ...meshes.flatMap(({ map: name, pair }) =>
        nameFiles(name, { ...pair, obj: meshAsObj(name, readQtr(name, pair.qtr)).bytes }),
      ),
      { path: MTL_NAME, bytes: writeMtl() },
      ...(map ? [] : [{ path: nameOf(AERIAL_MAP_FILE), bytes: aerialMapOf(site) }]),
    ];
    // The level's old meshes have been read only for the area that they cover.
    const notes = await writeFiles(to, files, {
      ...options,
      vaultRoot: levelChangedBy(canonical(to)),
      mayReplaceInput: true,
    });
    const names = files.map(({ path }) => path);
    const json = {
      folder: to,
      files: names,
      faces: meshes.reduce((total, { faceCount }) => total + faceCount, 0),
      meshes: meshes.map(({ map: name, faceCount, area }) => ({
        map: name,
        faces: faceCount,
        area: Math.round(area),
      })),
      gaps: gaps.flatMap(({ map: name, lines }) =>
        lines.map(([from, end]) => ({ map: name, from, to: end })),
      ),
    };
    const ofGaps = gaps.map(({ problem }) => ({ ...problem, file: join(to, nameOf(problem.file)) }));
    return {
      json,
      lines: [...meshes.map(describeGenerated), `Wrote ${names.join(', ')} to ${to}.`],
      problems: [...problems],
      ofOutput: [...ofGaps, ...notes, untriedNote(to)],
    };
  });

/** The level's own folder, which commands change as they do a game: all files or none, and so that `restore` undoes it. */
class LevelFolder {
  readonly root: string;
  readonly #game: GameFiles;

  constructor(
    { level }: Site,
    disk: DiskFiles,
    private readonly tools: FormatTools,
  ) {
    this.root = levelRootOf(level.server ?? '');
    this.#game = new GameFiles(targetOf(disk.addressOf(this.root)), tools);
  }

  get original() {
    return this.#game.with('original', new Map());
  }

  /** Returns the files' paths in the folder. */
  write(written: Written): { files: string[]; ofOutput: Problem[] } {
    const { reader, progress } = this.tools;
    const wanted = new Map(Array.from(written, ([path, bytes]) => [relativeTo(this.root, path), bytes]));
    if (wanted.size === 0) return { files: [], ofOutput: [] };
    const notes = commit(this.#game.updatesTo(wanted), { reader, progress, vaultRoot: this.#game.folder });
    return {
      files: [...wanted.keys()],
      ofOutput: [...notes, untriedNote(relative('', this.#game.folder) || '.')],
    };
  }
}

export const regenerate = (address: string, options: FormatTools & LevelFlags): Promise<Report> =>
  onLevel(address, options, async (site, disk) => {
    const { reader, progress, game, area, allowLoss } = options;
    const folder = new LevelFolder(site, disk, options);
    const original = () =>
      loadSite(reader, {
        disk,
        files: withFolder(disk, folder.root, folder.original),
        path: folder.root,
        game,
      }).objects;
    const outlines = area ? [area] : changedPlaces(original(), site.objects, site.settings);
    if (outlines.length === 0)
      refuse({
        code: 'nothing-changed',
        file: address,
        message: 'No object differs from the original that Brickyard has kept.',
        remedy: 'If another program moved them, give the place with --area.',
      });
    const request = { ...limitsOf(options), area: undefined, outlines };
    const {
      files: written,
      losses,
      problems,
    } = await regenerateMeshes(site, request, { progress, withThreads });
    if (!allowLoss)
      refuseAll(
        losses.map((loss) => ({
          ...loss,
          severity: 'error',
          remedy: `${loss.remedy} To go on, add --allow-loss.`,
        })),
      );
    const { files, ofOutput } = folder.write(written);
    const line =
      files.length === 0
        ? 'Nothing has changed.'
        : `Regenerated ${plural(outlines.length, 'place')}, and wrote ${files.map(nameOf).join(', ')}.`;
    return { json: { files }, lines: [line], problems: [...losses, ...problems], ofOutput };
  });

export const bots = (address: string, options: FormatTools & LevelFlags): Promise<Report> =>
  onLevel(address, options, async (site, disk) => {
    const { size, progress } = options;
    const plan = planBots(site.level, titleOf(site.level), size === undefined ? undefined : Number(size));
    const folder = new LevelFolder(site, disk, options);
    const {
      files: written,
      gaps,
      problems,
    } = await addBots(site, plan, limitsOf(options), { progress, withThreads });
    const { files, ofOutput } = folder.write(written);
    const rows = describePlan(plan).map(({ title, action = 'Already there' }) => [title, action] as const);
    const summary =
      files.length === 0
        ? 'The level has all that bots need, so nothing was written.'
        : `Wrote ${plural(files.length, 'file')}. "brickyard restore" undoes it.`;
    return {
      json: { files },
      lines: [...alignColumns(rows), summary],
      problems: [...problems, ...gaps.map(({ problem }) => problem)],
      ofOutput,
    };
  });
