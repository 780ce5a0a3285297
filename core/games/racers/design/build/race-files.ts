// Every file of a playable race. See section 1 of docs/formats/racers-new-track.md, and section 10 for what each
// oddity here prevents.
import { itemAt } from '../../../../lists';
import { type Problem, valueOrProblems, warning } from '../../../../problem';
import type { Progress } from '../../../../progress';
import { writeBvb } from '../../collision/bvb';
import { writeLsb } from '../caption';
import { writeGhb } from '../../paths/ghost';
import { ghostFromPath } from '../../paths/ghost-paths';
import type { Path } from '../../paths/path';
import { writeRrb } from '../../paths/rrb';
import { formatList, formatRecord, writeTokens } from '../../tokens/entries';
import { formatString } from '../../tokens/notation';
import { writePwb } from '../../track/objects';
import { defaultLetter } from '../../track/variants';
import { automaticRows, bricksOf } from '../bricks';
import type { BrickLayout, Design } from '../design';
import type { TrackModel } from '../look/track-model';
import type { Layout } from '../road/layout';
import { sectionOf } from '../road/road';
import { CHECKPOINT_SPACING, routeOf } from './checkpoints';
import type { CollisionMesh } from './collision';
import type { Donor } from './donor';
import { cameraKeys, gridOf, writeGrid } from './grid';
import { loadingPicture } from './loading-picture';
import { minimapOf } from './minimap';
import { opponentsOf } from './opponents';
import { scenesOf } from './scenes';
import { sheetsOf } from './sheets';

export interface Race extends Pick<Design, 'name' | BrickLayout> {
  /** The design's file, as problems name it. */
  readonly source: string;
  readonly layout: Layout;
  readonly model: TrackModel;
  readonly collision: CollisionMesh;
}

/** These must have an empty list: a file of no bytes stops the game. */
const EMPTY_LISTS = ['RACER.TRB', 'PLAIN.TRB', 'TIMERS.TIB', 'HAZARDS.HZB', 'LOCAL.EMB', 'LOADSCRN.IDB'];
const FIXED_KEYS = `k_45 "local.wdf" k_2B "collide.wdf" "collide" "gates" k_48 "race.cpf" "gates" k_43 "surface.tmt"
  k_2C "events.evf" k_39 "racer.trf" k_37 "plain.trf" k_38 "timers.tif" k_44 "hazards.hzf" k_41 "startpos.spf"`;
const STEPS = 5;

function ghostOf(source: string, path: Path, { loop }: Layout): { bytes?: Uint8Array; problems: Problem[] } {
  const { centre: position, forward } = sectionOf(loop, 0);
  const { value: bytes, problems } = valueOrProblems(() =>
    writeGhb(source, ghostFromPath(source, path, { position, forward })),
  );
  const remedy =
    'For a time trial, keep three laps under four minutes, and the road within 1,023 of the middle.';
  return {
    bytes,
    problems: problems.map(({ message }) =>
      warning({
        code: 'no-ghost',
        file: source,
        message: `The ghost is left out, so the time trial cannot be won. ${message}`,
        remedy,
      }),
    ),
  };
}

/** `folder` is the name of the track's folder. The files are by their names, in capitals. */
export function raceFiles(
  race: Race,
  folder: string,
  donor: Donor,
  progress: Progress,
): { files: Map<string, Uint8Array>; problems: Problem[] } {
  const { source, layout, model, collision } = race;
  function step<T>(result: T): T {
    progress.advance();
    return result;
  }
  progress.begin(STEPS);
  const [route, grid] = [routeOf(layout), gridOf(layout)];
  const sheets = step(sheetsOf(layout, route));
  const mesh = step(writeBvb(source, [...collision.surfaces.keys()], collision.triangles, undefined, true));
  const scenes = step(scenesOf(source, model));
  const picture = step(loadingPicture(model, layout));
  const opponents = step(opponentsOf(layout, grid));
  const [minimap, ghost] = [minimapOf(layout), ghostOf(source, itemAt(opponents, 0), layout)];

  const bricks = (key: BrickLayout): Uint8Array =>
    writePwb((race[key] ?? automaticRows(layout, key)).flatMap((row) => bricksOf(layout, row)));
  const listOf = (records: Iterable<readonly [string, string]>): Uint8Array =>
    writeTokens(
      formatList(
        0x27,
        Array.from(records, ([name, keys]) => formatRecord(name, keys)),
      ),
    );
  const keys = [donor.keys, scenes.keys, FIXED_KEYS, minimap.keys, cameraKeys(layout)].join(' ');
  const files = new Map([
    ...donor.files,
    ...scenes.files,
    ...EMPTY_LISTS.map((name) => [name, writeTokens('k_27 [(byte)0] { }')] as const),
    ...opponents.map(
      (path, index) => [`R${index + 1}_${defaultLetter(index + 1)}_0.RRB`, writeRrb(path)] as const,
    ),
    ...Object.entries({
      ...sheets.files,
      ...minimap.files,
      ...(ghost.bytes && { 'GHOST.GHB': ghost.bytes }),
      [`${folder.toUpperCase()}.RAB`]: writeTokens(
        `k_35 ${formatString(race.name.replace(/[^ -~]/g, '_'))} { ${keys} }`,
      ),
      'COLLIDE.BVB': mesh,
      'COLLIDE.MDB': listOf([...collision.surfaces.keys(), ...sheets.materials].map((name) => [name, ''])),
      'COLLIDE.WDB': writeTokens(
        'k_28 [1] { "collide" } k_40 [2] { "collide" "gates" } k_41 [2] { k_41 "collide" { k_40 0 } k_41 "gates" { k_40 1 } }',
      ),
      'SURFACE.TMB': listOf([...collision.surfaces, ...sheets.surfaces]),
      'STARTPOS.SPB': writeGrid(grid),
      'POWERUP.PWB': bricks('bricks'),
      'POWERUP2.PWB': bricks('trialBricks'),
      'LOADSCRN.BMP': picture,
      'LOADSCRN.LSB': writeLsb(donor.caption),
    }),
  ]);

  const message = `The checkpoints are ${Math.round(route.spacing)} apart in place of ${CHECKPOINT_SPACING}, since the game takes only 254. Places are updated less often, and a warp may cut corners.`;
  const spaced = warning({
    code: 'wide-checkpoints',
    file: source,
    message,
    remedy: 'Make the track shorter, if that matters.',
  });
  return {
    files,
    problems: [...donor.problems, ...(route.spacing > CHECKPOINT_SPACING ? [spaced] : []), ...ghost.problems],
  };
}
