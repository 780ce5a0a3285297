// The token files that place things on a track: what `info` and `check` add for each.
import { type Files, NO_FILES } from '../../files';
import type { Facts, Format, FileContext } from '../../formats/format';
import type { DescribedPlace, Description } from '../../formats/game';
import { distance } from '../../geometry/vector';
import { itemAt, lastOf } from '../../lists';
import { memoize } from '../../memoize';
import { extensionOf, nameOf, parentOf } from '../../paths';
import { asWarning, isError, type Problem, problemsOf, ignoreRefusal } from '../../problem';
import { readWhole } from '../../whole-file';
import { checkCheckpoints } from './checks/checkpoint-checks';
import { checkLapEvents, checkMapBounds, checkRoute, checkSlots } from './checks/checks';
import { checkObjects } from './checks/object-checks';
import { readBvb } from './collision/bvb';
import { comparePaths } from './paths/compare';
import { playsFor, readGhb } from './paths/ghost';
import { lapsOf } from './paths/laps';
import { loopSpan, timesOf } from './paths/path';
import { readRrb, tokenOfPoint } from './paths/rrb';
import { tokenFormat } from './tokens/format';
import { readTokens } from './tokens/read';
import { readCpb } from './track/checkpoints';
import type { TrackProblem } from './track/track-problem';
import { manifestIn, TRACK_EXTENSIONS } from './track/folders';
import { readPwb, readSpb } from './track/objects';
import { type Course, loadCourse, loadTrack } from './track/track';

export const rounded = (value: number): number => Number(value.toFixed(5)) + 0;

const coursesIn = memoize<[Files], Map<string, Course>>(() => new Map());

/** A check of many paths loads their track once. */
export function courseAround(site: FileContext | undefined): Course {
  const [files, folder] = [site?.files ?? NO_FILES, parentOf(site?.path ?? '')];
  const course =
    coursesIn(files).get(folder) ?? loadCourse(manifestIn(files, folder) ? files : NO_FILES, folder);
  coursesIn(files).set(folder, course);
  return course;
}

const objectFindingsIn = memoize<[Files], Map<string, TrackProblem[]>>(() => new Map());

/** What its track shows to be wrong with the places in a file of bricks, start slots or checkpoints. */
function checkPlaces(name: string, bytes: Uint8Array, site?: FileContext): Problem[] {
  if (!site || !courseAround(site).manifest) return [];
  const [known, folder] = [objectFindingsIn(site.files), parentOf(site.path)];
  const findings = known.get(folder) ?? checkObjects(loadTrack(site.files, folder));
  known.set(folder, findings);
  const own = findings.filter(({ problem }) => problem.file === site.path);
  return problemsIn(own, name).map((problem) => ({
    ...problem,
    offset: readTokens(name, bytes).tokens.place(problem.token ?? 0),
  }));
}

function describePath(name: string, bytes: Uint8Array, site?: FileContext): Facts {
  const { path } = readRrb(name, bytes);
  const { points, loop } = path;
  const [start, end, span, loopNode] = [
    itemAt(points, 0),
    lastOf(points).position,
    loopSpan(path),
    points[loop.index]?.position,
  ];
  return {
    nodeCount: points.length - 1,
    totalMs: lastOf(timesOf(path)),
    lapTimes: lapsOf(path, courseAround(site).line).times,
    loopIndex: loop.index - 1,
    loopTime: loop.time,
    ...(span && { loopMs: span.ms, loopLength: rounded(span.length) }),
    ...(loopNode && {
      loopNodeError: rounded(distance(loop.position, loopNode)),
      closingGap: rounded(distance(end, loopNode)),
    }),
    startPosition: start.position.map(rounded),
    startRotation: start.rotation.map(rounded),
    loopPosition: loop.position.map(rounded),
    loopRotation: loop.rotation.map(rounded),
    endPosition: end.map(rounded),
  };
}

/** A fix is of use only in the editor, which finds these anew. */
function problemsIn(findings: readonly TrackProblem[], file: string): Problem[] {
  return findings.map(({ problem }) => ({ ...problem, file, fix: undefined }));
}

function checkPathFile(name: string, bytes: Uint8Array, site?: FileContext): Problem[] {
  const value = readRrb(name, bytes);
  const findings = checkRoute(site?.files ?? NO_FILES, { path: site?.path ?? '', value }, courseAround(site));
  return problemsIn(findings, name).map((problem) => {
    const token = tokenOfPoint(value, problem.node === undefined ? undefined : problem.node + 1);
    return { ...problem, offset: value.file.tokens.place(token) };
  });
}

interface Extras {
  readonly title?: string;
  readonly describe?: (name: string, bytes: Uint8Array, site?: FileContext) => Facts;
  readonly check?: (name: string, bytes: Uint8Array, site?: FileContext) => readonly Problem[];
}

/** For a file that is sound if it can be read. */
const reading =
  (read: (name: string, bytes: Uint8Array) => unknown) =>
  (name: string, bytes: Uint8Array): Problem[] => {
    read(name, bytes);
    return [];
  };

const EXTRAS: Readonly<Record<string, Extras>> = {
  rrb: { title: "LEGO Racers opponent's path", describe: describePath, check: checkPathFile },
  ghb: {
    title: 'LEGO Racers ghost',
    describe(name, bytes) {
      const { ghost } = readGhb(name, bytes);
      const { samples, lapTimes, start } = ghost;
      const pose = { startPosition: start.position.map(rounded), startRotation: start.rotation.map(rounded) };
      return { sampleCount: samples.length, playsForMs: playsFor(ghost), lapTimes, ...pose };
    },
    check: reading(readGhb),
  },
  bvb: {
    describe(name, bytes) {
      const { materials, mesh, nodeCount } = readBvb(name, bytes);
      return { materials, vertexCount: mesh.vertexCount, triangleCount: mesh.faceCount, nodeCount };
    },
    check: reading(readBvb),
  },
  cpb: {
    describe(name, bytes) {
      const { all, mainRoute } = readCpb(name, bytes);
      return { checkpointCount: all.length, onMainRoute: mainRoute.length };
    },
    check(name, bytes, site) {
      const { checkpoints, gates } = courseAround(site);
      const findings = checkCheckpoints(
        { path: name, value: readCpb(name, bytes) },
        checkpoints?.path === site?.path ? gates : undefined,
      );
      return [...problemsIn(findings, name), ...checkPlaces(name, bytes, site)];
    },
  },
  spb: { describe: (name, bytes) => ({ slotCount: readSpb(name, bytes).all.length }), check: checkPlaces },
  pwb: { describe: (name, bytes) => ({ brickCount: readPwb(name, bytes).all.length }), check: checkPlaces },
  rab: {
    check(name, _bytes, site) {
      const course = courseAround(site);
      const unplaced = course.problems
        .filter(({ code }) => code === 'missing-entity')
        .map((problem) => ({ problem }));
      const findings = [
        ...checkSlots(site?.files ?? NO_FILES, course),
        ...checkLapEvents(course),
        ...checkMapBounds(course),
      ];
      return problemsIn([...unplaced, ...findings], name);
    },
  },
};

const pointsIn = (name: string, bytes: Uint8Array): string[] =>
  readRrb(name, bytes).path.points.map(({ position }) => position.map(rounded).join());

function trackFormat(extension: string): Format {
  const { title = tokenFormat.title, describe, check } = EXTRAS[extension] ?? {};
  return {
    ...tokenFormat,
    id: extension,
    title,
    editor: 'track',
    ...(extension === 'rrb' && { parts: pointsIn, compare: comparePaths }),
    detect: (name) => extensionOf(name) === extension,
    // A file whose tokens are not of its shape is still a token file, and `check` says what is wrong.
    describe: (name, source, site) => ({
      ...tokenFormat.describe(name, source),
      ...ignoreRefusal(() => describe?.(name, readWhole(name, source), site)),
    }),
    check(name, source, progress, site) {
      const problems = tokenFormat.check(name, source, progress, site);
      try {
        return problems.some(isError)
          ? problems
          : [...problems, ...(check?.(name, readWhole(name, source), site) ?? [])];
      } catch (thrown) {
        return [...problems, ...problemsOf(thrown)];
      }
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
    ...(course.line && { finishLine: course.line.position.map(rounded) }),
    ...(min && max && { mapBounds: [min[0], max[1], max[0], min[1]].map(rounded) }),
  };
  const damage = problems.filter(isError).map(asWarning);
  return {
    format: 'track',
    title: 'LEGO Racers track',
    facts,
    problems: [...(plain.problems ?? []), ...damage],
  };
}
