// The token files that place things on a track: what `info` and `check` add for each.
import { type Files, NO_FILES } from '../../files';
import type { Facts, FileContext, Format } from '../../formats/format';
import type { DescribedPlace, Description } from '../../formats/game';
import { distance } from '../../geometry/vector';
import { itemAt, lastOf } from '../../lists';
import { memoize } from '../../memoize';
import { extensionOf, nameOf, parentOf } from '../../paths';
import { asWarning, ignoreRefusal, isError, type Problem, valueOrProblems } from '../../problem';
import { readWhole } from '../../whole-file';
import { checkCheckpoints } from './checks/checkpoint-checks';
import { checkManifest, checkRoute } from './checks/checks';
import { checkObjects } from './checks/object-checks';
import { readBvb } from './collision/bvb';
import { comparePaths } from './paths/compare';
import { ghostDuration, readGhb } from './paths/ghost';
import { lapsOf } from './paths/laps';
import { loopSpan, timesOf } from './paths/path';
import { readRrb, tokenOfPoint } from './paths/rrb';
import { tokenFormat } from './tokens/format';
import { readTokens } from './tokens/read';
import { readCpb } from './track/checkpoints';
import { manifestIn, TRACK_EXTENSIONS } from './track/folders';
import { readPwb, readSpb } from './track/objects';
import { type Course, loadCourse, loadTrack } from './track/track';
import type { TrackProblem } from './track/track-problem';

export const roundValue = (value: number): number => Number(value.toFixed(5)) + 0;

const coursesIn = memoize<[Files], Map<string, Course>>(() => new Map());

/** The result is cached, so that a check of many paths loads their track once. */
export function courseAround(site: FileContext | undefined): Course {
  const [files, folder] = [site?.files ?? NO_FILES, parentOf(site?.path ?? '')];
  const course =
    coursesIn(files).get(folder) ?? loadCourse(manifestIn(files, folder) ? files : NO_FILES, folder);
  coursesIn(files).set(folder, course);
  return course;
}

const objectProblemsIn = memoize<[Files], Map<string, TrackProblem[]>>(() => new Map());

/** Checks the positions in a file of bricks, start slots or checkpoints against their track. */
function checkPlaces(name: string, bytes: Uint8Array, site?: FileContext): Problem[] {
  if (!site || !courseAround(site).manifest) return [];
  const [known, folder] = [objectProblemsIn(site.files), parentOf(site.path)];
  const found = known.get(folder) ?? checkObjects(loadTrack(site.files, folder));
  known.set(folder, found);
  const own = found.filter(({ problem }) => problem.file === site.path);
  return problemsIn(own, name).map((problem) => ({
    ...problem,
    offset: readTokens(name, bytes).tokens.place(problem.token ?? 0),
  }));
}

function describePath(name: string, bytes: Uint8Array, site?: FileContext): Facts {
  const { path } = readRrb(name, bytes);
  const { points, loop } = path;
  const [start, end] = [itemAt(points, 0), lastOf(points).position];
  const [span, loopNode] = [loopSpan(path), points[loop.index]?.position];
  return {
    nodeCount: points.length - 1,
    totalMs: lastOf(timesOf(path)),
    lapTimes: lapsOf(path, courseAround(site).line).times,
    loopIndex: loop.index - 1,
    loopTime: loop.time,
    ...(span && { loopMs: span.ms, loopLength: roundValue(span.length) }),
    ...(loopNode && {
      loopNodeError: roundValue(distance(loop.position, loopNode)),
      closingGap: roundValue(distance(end, loopNode)),
    }),
    startPosition: start.position.map(roundValue),
    startRotation: start.rotation.map(roundValue),
    loopPosition: loop.position.map(roundValue),
    loopRotation: loop.rotation.map(roundValue),
    endPosition: end.map(roundValue),
  };
}

/** Drops the fixes, which work only in the editor. The editor runs these checks again itself. */
export const problemsIn = (found: readonly TrackProblem[], file: string): Problem[] =>
  found.map(({ problem }) => ({ ...problem, file, fix: undefined }));

function checkPathFile(name: string, bytes: Uint8Array, site?: FileContext): Problem[] {
  const value = readRrb(name, bytes);
  const found = checkRoute(site?.files ?? NO_FILES, { path: site?.path ?? '', value }, courseAround(site));
  return problemsIn(found, name).map((problem) => {
    const token = tokenOfPoint(value, problem.node === undefined ? undefined : problem.node + 1);
    return { ...problem, offset: value.file.tokens.place(token) };
  });
}

interface Extras {
  readonly title?: string;
  readonly describe?: (name: string, bytes: Uint8Array, site?: FileContext) => Facts;
  readonly check?: (name: string, bytes: Uint8Array, site?: FileContext) => readonly Problem[];
}

const EXTRAS: Readonly<Record<string, Extras>> = {
  rrb: { title: "LEGO Racers opponent's path", describe: describePath, check: checkPathFile },
  ghb: {
    title: 'LEGO Racers ghost',
    describe(name, bytes) {
      const { ghost } = readGhb(name, bytes);
      const { samples, lapTimes, start } = ghost;
      const pose = {
        startPosition: start.position.map(roundValue),
        startRotation: start.rotation.map(roundValue),
      };
      return { sampleCount: samples.length, playsForMs: ghostDuration(ghost), lapTimes, ...pose };
    },
    check: (name, bytes) => valueOrProblems(() => readGhb(name, bytes)).problems,
  },
  bvb: {
    describe(name, bytes) {
      const { materials, mesh, nodeCount } = readBvb(name, bytes);
      return { materials, vertexCount: mesh.vertexCount, triangleCount: mesh.faceCount, nodeCount };
    },
    check: (name, bytes) => valueOrProblems(() => readBvb(name, bytes)).problems,
  },
  cpb: {
    describe(name, bytes) {
      const { all, mainRoute } = readCpb(name, bytes);
      return { checkpointCount: all.length, onMainRoute: mainRoute.length };
    },
    check(name, bytes, site) {
      const { checkpoints, gates } = courseAround(site);
      const ownGates = checkpoints?.path === site?.path ? gates : undefined;
      const found = checkCheckpoints({ path: name, value: readCpb(name, bytes) }, ownGates);
      return [...problemsIn(found, name), ...checkPlaces(name, bytes, site)];
    },
  },
  spb: { describe: (name, bytes) => ({ slotCount: readSpb(name, bytes).all.length }), check: checkPlaces },
  pwb: { describe: (name, bytes) => ({ brickCount: readPwb(name, bytes).all.length }), check: checkPlaces },
  rab: {
    check(name, _bytes, site) {
      const course = courseAround(site);
      const missing = course.problems.filter(({ code }) => code === 'missing-entity');
      const found = checkManifest(site?.files ?? NO_FILES, course);
      return problemsIn([...missing.map((problem) => ({ problem })), ...found], name);
    },
  },
};

const pointsIn = (name: string, bytes: Uint8Array): string[] =>
  readRrb(name, bytes).path.points.map(({ position }) => position.map(roundValue).join());

function trackFormat(extension: string): Format {
  const { title = tokenFormat.title, describe, check } = EXTRAS[extension] ?? {};
  return {
    ...tokenFormat,
    id: extension,
    title,
    editor: 'track',
    ...(extension === 'rrb' && { parts: pointsIn, compare: comparePaths }),
    detect: (name) => extensionOf(name) === extension,
    // A file with the wrong structure is still described as a token file, and `check` reports what is wrong.
    describe: (name, source, site) => ({
      ...tokenFormat.describe(name, source),
      ...ignoreRefusal(() => describe?.(name, readWhole(name, source), site)),
    }),
    check(name, source, progress, site) {
      const problems = tokenFormat.check(name, source, progress, site);
      if (problems.some(isError)) return problems;
      const extra = valueOrProblems(() => check?.(name, readWhole(name, source), site));
      return [...problems, ...(extra.value ?? extra.problems)];
    },
  };
}

export const TRACK_FORMATS: readonly Format[] = TRACK_EXTENSIONS.map(trackFormat);

export function describeTrack(plain: Description, { files, path, kind }: DescribedPlace): Description {
  if (kind === 'file' || !manifestIn(files, path)) return plain;
  const { title, course, routes, ghost, problems } = loadTrack(files, path);
  const { min, max } = course.minimap.bounds ?? {};
  const facts = {
    ...plain.facts,
    name: title,
    paths: routes.map((route) => nameOf(route.path)),
    ghost: ghost !== undefined,
    triangleCount: course.ground?.collision.triangles.length ?? 0,
    checkpointCount: course.checkpoints?.value.all.length ?? 0,
    slotCount: course.grid?.value.all.length ?? 0,
    brickCount: course.bricks[0]?.value.all.length ?? 0,
    ...(course.line && { finishLine: course.line.position.map(roundValue) }),
    ...(min && max && { mapBounds: [min[0], max[1], max[0], min[1]].map(roundValue) }),
  };
  const allProblems = [...(plain.problems ?? []), ...problems.filter(isError).map(asWarning)];
  return { format: 'track', title: 'LEGO Racers track', facts, problems: allProblems };
}
