// Makes all that a level lacks for bots. It writes nothing itself.
import type { Files } from '../../../files';
import type { JobTools } from '../../../job';
import { extensionOf, joinPath, nameOf } from '../../../paths';
import { note, type Problem, uniqueProblems } from '../../../problem';
import { plural } from '../../../units';
import { buildShipped } from '../build/build';
import { pairPaths, type Written } from '../build/save';
import { harmfulSettingsIn, strategyProblems } from '../checks/strategy-checks';
import { aerialMapOf, generateMeshes } from '../generate/generate';
import { checkObjects, intactMeshesOf, type Limits, type Site } from '../generate/meshing';
import type { Gap } from '../generate/report';
import { AERIAL_MAP_FILE, AI_FILE, GAMEPLAY_FILE, STRATEGY_FILE } from '../level/folders';
import type { GameLayer, Level } from '../level/level';

import { loadForGenerating } from '../map/scene';
import { AreaEdits } from './area-edits';
import { type BotsPlan, planBots } from './plan';
import { areasForFlags, proposeLinks } from './proposals';
import { ScriptEdits } from './script-edits';

export interface BotsAdded {
  readonly files: Written;
  readonly gaps: readonly Gap[];
  readonly problems: readonly Problem[];
}

/** The scripts in a layer's folder, which its main one may run. */
const scriptsOfLayer = ({ files }: Level, { folder }: GameLayer): string[] =>
  files
    .list(folder)
    .filter((name) => extensionOf(name) === 'con')
    .map((name) => joinPath(folder, name));

/** Reads all that a job needs in order to add bots, and returns the plan. */
export function loadForBots(files: Files, path: string, title: string | undefined, size?: number): BotsPlan {
  const level = loadForGenerating(files, path);
  const plan = planBots(level, title, size);
  for (const script of scriptsOfLayer(level, plan.source)) files.read(script);
  // The folder may be there without its main script.
  for (const name of [GAMEPLAY_FILE, STRATEGY_FILE])
    level.mounts.script(level.find(`GameModes/${plan.name}/${name}`));
  return plan;
}

/** The copy does without the settings that break a layer for bots. */
function copyLayer(level: Level, { name, source }: BotsPlan): { files: Written; problems: Problem[] } {
  const folder = level.pathFor(`GameModes/${name}`);
  const scripts = scriptsOfLayer(level, source);
  const harmful = harmfulSettingsIn(source).filter(({ file }) => scripts.includes(file));
  const edits = new ScriptEdits(level.files);
  for (const statement of harmful) edits.commentOut(statement);
  const edited = edits.finish();
  const copyOf = (path: string): string => level.pathFor(nameOf(path), folder);
  const message = `The copy of ${source.name} has rem before ${plural(harmful.length, 'line')} of setScatterSpawnPositions or teamOnVehicle, which are reported to break a layer for bots.`;
  return {
    files: new Map(
      scripts.map((path) => [copyOf(path), edited.get(path) ?? level.files.read(path) ?? new Uint8Array()]),
    ),
    problems: harmful
      .slice(0, 1)
      .map(({ file, line }) =>
        note({ code: 'commented-out', file: copyOf(file), line, message, remedy: '' }),
      ),
  };
}

export async function addBots(
  site: Site,
  plan: BotsPlan,
  limits: Limits,
  tools: JobTools,
): Promise<BotsAdded> {
  const { level, settings } = site;
  const files: Written = new Map();
  const [problems, gaps]: [Problem[], Gap[]] = [[], []];
  const put = (more: Iterable<readonly [string, Uint8Array]>): void => {
    for (const [path, bytes] of more) files.set(path, bytes);
  };

  for (const { map, path, value } of intactMeshesOf(level))
    if (plan.halfPairs.includes(map))
      put(pairPaths(level, map, buildShipped(path, value.mesh, settings[map].units)));

  if (plan.meshes.length > 0) {
    const layers = [
      plan.source,
      ...level.layers().filter(({ hasBots, name }) => hasBots && name !== plan.source.name),
    ];
    const generated = await generateMeshes(site, { ...limits, maps: plan.meshes, layers }, tools);
    for (const { map, pair } of generated.meshes) put(pairPaths(level, map, pair));
    problems.push(...generated.problems);
    gaps.push(...generated.gaps);
  } else if (plan.lacksAerialMap) {
    problems.push(...checkObjects(site, limits));
  }
  if (plan.lacksAerialMap) files.set(level.pathFor(AERIAL_MAP_FILE), aerialMapOf(site));
  if (plan.aiLines.length > 0) {
    const edits = new ScriptEdits(level.files);
    edits.append(level.pathFor(AI_FILE), ...plan.aiLines);
    put(edits.finish());
  }
  if (plan.source.name !== plan.name) {
    const copy = copyLayer(level, plan);
    put(copy.files);
    problems.push(...copy.problems);
  }
  if (plan.description) put([plan.description]);

  /** Each step reads what those before it have made. */
  function withLayer(step: (now: Level, layer: GameLayer) => void): void {
    const now = level.with(files);
    for (const layer of now.layers((name) => name === plan.name)) step(now, layer);
  }
  if (plan.lacksAreas) {
    withLayer((now, layer) =>
      put(new AreaEdits(now, layer).add(areasForFlags(layer, now.shippedMeshes())).finish()),
    );
    withLayer((now, layer) =>
      put(
        new AreaEdits(now, layer)
          .link(
            now
              .shippedMeshes()
              .slice(0, 1)
              .flatMap((onFoot) => proposeLinks(layer, onFoot)),
          )
          .finish(),
      ),
    );
  }
  withLayer((_now, layer) => problems.push(...strategyProblems(layer).map(({ problem }) => problem)));
  return { files, gaps, problems: uniqueProblems(problems) };
}
