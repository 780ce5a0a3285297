import fs from 'node:fs';
import { join } from 'node:path';
import { loadTrack } from '../../core/games/racers/track/track';
import { type Triangle, triangleOf } from '../../core/geometry/surface';
import type { Vector } from '../../core/geometry/vector';
import { filesOf } from '../../core/source/tree-files';
import { ROOT } from './folders';

/** What is in the LEGO.JAM of a made-up game. Its track has what the game's own have, and a built one lacks. */
export const SAMPLE_GAME = join(ROOT, 'tests/fixtures/kiln');
export const SAMPLE_TRACK = join(SAMPLE_GAME, 'GAMEDATA/KILN');

export const quad = (a: Vector, b: Vector, c: Vector, d: Vector, material: number): Triangle[] => [
  triangleOf([a, b, c], material),
  triangleOf([a, c, d], material),
];

export const filesIn = (folder: string): Map<string, Uint8Array> =>
  new Map(fs.readdirSync(folder).map((name) => [name, new Uint8Array(fs.readFileSync(join(folder, name)))]));

export const trackOf = (files: Map<string, Uint8Array>, opened?: string) =>
  loadTrack(
    filesOf(files.keys(), (path) => files.get(path)),
    '',
    opened,
  );

/** The track as an edit leaves it. */
export function after(track, { files: changes }) {
  const files = new Map(track.files.list('').map((name) => [name, track.files.read(name)]));
  for (const [name, bytes] of changes) {
    if (bytes) files.set(name, bytes);
    else files.delete(name);
  }
  return trackOf(files);
}

export const routeIn = (track, name: string) => track.routes.find(({ path }) => path === name);
