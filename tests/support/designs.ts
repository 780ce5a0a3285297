// Designs for tests, and their builds in memory.
import * as fc from 'fast-check';
import { buildTrack, planDesign, type TrackPlan } from '../../core/games/racers/design/build/build';
import { readDonor } from '../../core/games/racers/design/build/donor';
import {
  DEFAULT_POINT,
  type Design,
  newDesign,
  SURFACE_NAMES,
  SURFACES,
  THEME_NAMES,
  WALLS,
} from '../../core/games/racers/design/design';
import { withDrawnShortcut } from '../../core/games/racers/design/editor/drawn-roads';
import { shapeOf, withBridges } from '../../core/games/racers/design/checks/checks';
import { layoutOf } from '../../core/games/racers/design/road/layout';
import { pointAcross, positionAt, sectionAt } from '../../core/games/racers/design/road/road';
import { loadTrack } from '../../core/games/racers/track/track';
import { distinct, range } from '../../core/lists';
import { ancestorsOf } from '../../core/paths';
import { NO_PROGRESS } from '../../core/progress';
import { filesOf } from '../../core/source/tree-files';
import { COMMON_FILES, donorFiles } from './racers-game';

export const FOLDER = 'GAMEDATA/NEW';

export const designOf = (points: object[], more: Partial<Design> = {}): Design => ({
  ...newDesign(
    'New',
    points.map((point) => ({ ...DEFAULT_POINT, ...point })),
  ),
  ...more,
});

export const ring = (radius: number, count = 8, more = {}) =>
  range(0, count - 1).map((step) => ({
    x: Math.round(radius * Math.cos((2 * Math.PI * step) / count)),
    y: Math.round(radius * Math.sin((2 * Math.PI * step) / count)),
    ...more,
  }));

/** Its points 1 and 4 are both at the crossing. */
export const FLAT_EIGHT = designOf(
  [
    [-400, -250],
    [0, 0],
    [400, 250],
    [400, -250],
    [0, 0],
    [-400, 250],
  ].map(([x, y]) => ({ x, y })),
);

export const WITH_SHORTCUT = designOf(ring(500), {
  shortcuts: [
    {
      from: 1.5,
      to: 4.5,
      points: designOf([
        { x: -80, y: 340, width: 36 },
        { x: -300, y: 120, width: 36 },
      ]).points,
    },
  ],
});

/** A game that has a donor, and whatever tracks are built into it. */
export class Game {
  readonly contents = new Map<string, Uint8Array>();

  constructor(more: Record<string, Uint8Array | string> = {}) {
    for (const [path, content] of Object.entries({ ...COMMON_FILES, ...donorFiles('DONOR', 7), ...more }))
      this.contents.set(path, typeof content === 'string' ? new TextEncoder().encode(content) : content);
  }

  get files() {
    const paths = [...this.contents.keys()];
    return filesOf(distinct(paths.flatMap((path) => [...ancestorsOf(path), path])), (path) =>
      this.contents.get(path),
    );
  }

  get track() {
    return loadTrack(this.files, FOLDER);
  }

  get names(): string[] {
    return [...this.files.list(FOLDER)].sort();
  }

  read = (name: string) => this.contents.get(`${FOLDER}/${name}`);

  write(changes: Iterable<readonly [string, Uint8Array | undefined]>, folder = ''): void {
    for (const [path, bytes] of changes) {
      if (bytes) this.contents.set(folder + path, bytes);
      else this.contents.delete(folder + path);
    }
  }

  plan(source: Design | TrackPlan) {
    const { files } = this;
    const own = { files, path: FOLDER };
    const site = { file: 'new.track.json', own, tracks: { files, path: 'GAMEDATA' } };
    const plan = 'race' in source ? source : planDesign(source, site);
    return buildTrack(
      plan,
      { ...own, name: 'NEW', donor: readDonor({ files, path: 'GAMEDATA/DONOR' }) },
      NO_PROGRESS,
    );
  }

  build(source: Design | TrackPlan) {
    const build = this.plan(source);
    this.write(build.changes, `${FOLDER}/`);
    return build;
  }
}

const within = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));

const randomPoint = fc.record({
  reach: within(72, 100),
  z: within(0, 45),
  width: within(40, 80),
  bank: within(-14, 14),
  surface: fc.constantFrom(...SURFACE_NAMES),
  walls: fc.constantFrom('both', 'both', ...WALLS),
});

function randomDesign({ shape, size, base, own, start, shortcut, theme }): Design {
  const points = own.map(({ reach, z, surface, ...point }, step) => {
    const [angle, radius] = [(2 * Math.PI * (step + 0.5)) / own.length, (size * reach) / 100];
    const [x, y] =
      shape === 'eight'
        ? [Math.cos(angle), 0.55 * Math.sin(2 * angle)]
        : [Math.cos(angle), (shape === 'left' ? 1 : -1) * Math.sin(angle)];
    return {
      ...point,
      x: Math.round(radius * x) + 0,
      y: Math.round(radius * y) + 0,
      z: base + z,
      surface,
      grip: SURFACES[surface].grip,
    };
  });
  const design = designOf(points, { start: (start * own.length) / 100, theme, scatter: false });
  if (!shortcut) return withBridges(design);
  const { loop } = layoutOf(design);
  const [from, to] = [shortcut.from, shortcut.from + shortcut.length].map(
    (share) => (share * loop.length) / 100,
  );
  const clicks = [0.35, 0.65].map((t) =>
    pointAcross(sectionAt(loop, from + t * (to - from)), shortcut.aside),
  );
  return withBridges(withDrawnShortcut(design, loop, [positionAt(loop, from), positionAt(loop, to)], clicks));
}

/** Loops that turn either way and figures of eight, with hills, banks and shortcuts. None has an error. */
export const validDesigns = fc
  .record({
    shape: fc.constantFrom('left', 'right', 'eight'),
    size: within(450, 900),
    base: within(-150, 200),
    own: fc.array(randomPoint, { minLength: 8, maxLength: 12 }),
    start: within(0, 99),
    shortcut: fc.option(
      fc.record({
        from: within(8, 65),
        length: within(14, 24),
        aside: fc.constantFrom(-150, -110, 110, 150),
      }),
      { freq: 2 },
    ),
    theme: fc.constantFrom(...THEME_NAMES),
  })
  .map(randomDesign)
  .filter((design) => shapeOf(design).findings.every(({ severity }) => severity !== 'error'));
