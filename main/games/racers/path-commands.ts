import { dirname } from 'node:path';
import { fromBytes } from '../../../core/binary/byte-source';
import { ALL_HEIGHTS, fitToBox, LIGHT } from '../../../core/drawing/drawing';
import { drawingAsSvg } from '../../../core/drawing/svg';
import { boxOfTrack, layersOf, SPEED_RAMP } from '../../../core/games/racers/map/drawing';
import { readPlayable } from '../../../core/games/racers/path-conversions';
import { ghostPoseAt, ghostDuration, readGhb } from '../../../core/games/racers/paths/ghost';
import type { Pose } from '../../../core/games/racers/paths/path';
import { poseAt } from '../../../core/games/racers/paths/playback';
import { forwardOf } from '../../../core/games/racers/paths/rotation';
import { mirrorPath, mirrorPose } from '../../../core/games/racers/paths/rrb';
import { roundValue } from '../../../core/games/racers/track-formats';
import { isTrackFile } from '../../../core/games/racers/track/folders';
import { loadTrack } from '../../../core/games/racers/track/track';
import { extensionOf, joinPath, nameOf, parentOf } from '../../../core/paths';
import { asWarning, refuse, refuseAll } from '../../../core/problem';
import { archiveFormatNamed, archiveFormatOf } from '../../../core/registry/archives';
import { formatSeconds, plural } from '../../../core/units';
import type { Report, Tools } from '../../cli/output';
import { DiskFiles } from '../../operations/disk-files';
import { type Input, readInput } from '../../operations/input';
import { locate } from '../../operations/locate';
import { writeOutput } from '../../vault/output-file';
import { retimeAll, retimeFile, type RetimeOptions } from './retime-all';

const describePose = ({ position, rotation }: Pose) => ({
  position: position.map(roundValue),
  forward: forwardOf(rotation).map(roundValue),
});

function samplerOf(name: string, bytes: Uint8Array, isMirrored: boolean) {
  if (extensionOf(name) === 'ghb') {
    const { ghost } = readGhb(name, bytes);
    return (ms: number) => ({
      ...describePose(isMirrored ? mirrorPose(ghostPoseAt(ghost, ms)) : ghostPoseAt(ghost, ms)),
      visible: ms <= ghostDuration(ghost),
    });
  }
  const { path } = readPlayable(name, bytes);
  const played = isMirrored ? mirrorPath(path) : path;
  return (ms: number) => {
    const pose = poseAt(played, ms);
    const clearance = { roomRight: roundValue(pose.right), roomLeft: roundValue(pose.left) };
    return { ...describePose(pose), ...clearance, wheels: pose.wheels, towardNode: pose.toward - 1 };
  };
}

function readPathInput({ reader }: Tools, address: string, kinds: readonly string[], others = ''): Input {
  const input = readInput(reader, address);
  if (kinds.includes(extensionOf(input.name))) return input;
  const remedy = `Name a ${kinds.map((kind) => `.${kind.toUpperCase()}`).join(' or ')} file${others}.`;
  refuse({ code: 'not-a-path', file: input.name, message: 'This is not a racing path file.', remedy });
}

export function sample(address: string, options: Tools & { at: number[]; mirror?: boolean }): Report {
  const { name, bytes } = readPathInput(options, address, ['rrb', 'ghb']);
  const sampleAt = samplerOf(name, bytes, options.mirror ?? false);
  const poses = options.at.map((ms) => ({ ms, ...sampleAt(ms) }));
  const formatColumns = (values: readonly number[], width: number): string =>
    values.map((value) => ` ${value.toFixed(3)}`.padStart(width)).join('');
  const lines = poses.map(
    ({ ms, position, forward }) =>
      `${String(ms).padStart(8)} ms  at${formatColumns(position, 11)}  facing${formatColumns(forward, 8)}`,
  );
  return { json: poses, text: lines.join('\n') };
}

export async function retime(address: string, options: RetimeOptions): Promise<Report> {
  const { speed, output } = options;
  const location = locate(options.reader, address);
  if (location.kind !== 'file' || (archiveFormatNamed(location.name) ?? archiveFormatOf(location.source)))
    return retimeAll(address, location, options);
  const input = readPathInput(options, address, ['rrb'], ", a track's folder or a JAM");
  const { bytes, beforeMs, totalMs } = retimeFile(input.name, input.bytes, speed);
  const mayReplaceInput = extensionOf(output) === 'rrb';
  const problems = writeOutput(output, [fromBytes(bytes)], { ...options, mayReplaceInput });
  return {
    json: { output, totalMs, problems },
    text: `Wrote ${output}: ${formatSeconds(totalMs)}, from ${formatSeconds(beforeMs)}.`,
    problems,
  };
}

const PICTURE = { longerSide: 1400, margin: 30 };

export function render(address: string, options: Tools & { output: string; mirror?: boolean }): Report {
  const { reader, output, mirror = false } = options;
  const isFile = locate(reader, address).kind === 'file';
  const { files, path } = new DiskFiles(reader, address).contextOf(address);
  const track = isFile ? loadTrack(files, parentOf(path), path) : loadTrack(files, path);
  const loadProblems = track.problems.map((problem) => ({
    ...problem,
    file: joinPath(isFile ? dirname(address) : address, nameOf(problem.file)),
  }));
  const isLoneTrackFile = isFile && isTrackFile(path) && loadProblems.length === 0;
  if (!track.course.manifest && track.routes.length === 0 && !isLoneTrackFile) {
    refuseAll(loadProblems);
    const message = 'There is no track here: no RAB, and no path.';
    const remedy = "Name a track's folder, such as LEGO.JAM/GAMEDATA/RACEC0R0.";
    refuse({ code: 'not-a-track', file: address, message, remedy });
  }
  if (extensionOf(output) !== 'svg') {
    const message = 'The picture is written as SVG.';
    refuse({ code: 'no-conversion', file: output, message, remedy: 'End the name in .svg.' });
  }

  const box = boxOfTrack(track);
  const { centre, scale } = fitToBox(box, PICTURE.longerSide, PICTURE.longerSide, PICTURE.margin);
  const pixels = (axis: 0 | 1): number => (box.max[axis] - box.min[axis]) * scale + 2 * PICTURE.margin;
  const size = { width: pixels(0), height: pixels(1) };
  const frame = { centre, scale, ...size, isMirrored: mirror, heights: ALL_HEIGHTS };
  const style = { colouring: 'racer', ramp: SPEED_RAMP, colours: LIGHT } as const;
  const svg = drawingAsSvg(
    track.title,
    layersOf(track, { style, hidden: new Set(), layout: 0 }),
    frame,
    LIGHT,
  );
  const written = writeOutput(output, [fromBytes(new TextEncoder().encode(svg))], options);
  const problems = [...loadProblems.map(asWarning), ...written];
  return {
    json: { output, paths: track.routes.length, problems },
    text: `Drew ${track.title} with ${plural(track.routes.length, 'path')} in ${output}.`,
    problems,
  };
}
