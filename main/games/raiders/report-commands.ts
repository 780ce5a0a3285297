// The `level` commands that only read.
import { fromBytes } from '../../../core/binary/byte-source';
import { LIGHT } from '../../../core/drawing/drawing';
import { drawingAsPicture } from '../../../core/drawing/raster';
import { drawingAsSvg } from '../../../core/drawing/svg';
import { checkMaps } from '../../../core/games/raiders/checklist/checklist';
import { isAbsent } from '../../../core/games/raiders/checklist/game-checks';
import { reportOn } from '../../../core/games/raiders/checklist/report';
import { REACH_TITLES } from '../../../core/games/raiders/checklist/verdict';
import { verdictWithReason } from '../../../core/games/raiders/checklist/winning';
import { pictureOf } from '../../../core/games/raiders/drawing/level-picture';
import { RaidersGame } from '../../../core/games/raiders/game';
import { findLevel } from '../../../core/games/raiders/menu/menu-edits';
import { loadMission, type Mission } from '../../../core/games/raiders/mission/mission';
import { describeAmounts, reachableOf } from '../../../core/games/raiders/mission/resources';
import { REACH_MODES } from '../../../core/games/raiders/terrain/reach';
import { extensionOf, relativeTo } from '../../../core/paths';
import { writePng } from '../../../core/pictures/png';
import { asWarning, refuse, refuseAll } from '../../../core/problem';
import { capitalize, plural } from '../../../core/units';
import { alignColumns, printable, type Report, type Tools } from '../../cli/output';
import { assertFolder, inAnyCase } from '../../disk/stat';
import { DiskFiles } from '../../operations/disk-files';
import { writeOutput } from '../../vault/output-file';
import { NAME_THE_GAME, refuseNonGame } from './game-writing';

function openLevel(
  address: string,
  typed: string,
  { reader }: Tools,
): { mission: Mission; files: DiskFiles } {
  assertFolder(inAnyCase(address), NAME_THE_GAME);
  const files = new DiskFiles(reader, address);
  const game = RaidersGame.at(files, files.pathOf(address)) ?? refuseNonGame(address);
  const levels = game.levels();
  // A damaged WAD may be why the config has none.
  if (levels.length === 0) refuseAll(files.withRelativePaths(files.damage));
  const entry = findLevel(levels, typed, address);
  if (isAbsent(game, entry)) {
    const message = `None of the maps of ${entry.name} is in this copy of the game.`;
    refuse({
      code: 'levels-absent',
      file: address,
      message,
      remedy: 'Name a whole game, with its LegoRR0.wad.',
    });
  }
  return { mission: loadMission(game, entry), files };
}

export function report(address: string, level: string, tools: Tools): Report {
  const { mission, files } = openLevel(address, level, tools);
  const figures = reportOn(mission);
  const { name, title, width, height, start, objects, goal, quota, crystals, ore } = figures;
  const inGame = (path: string | null) => path && relativeTo(mission.game?.root ?? '', path);
  const { verdict, problems: ofScript } = verdictWithReason(mission);
  const problems = files.withRelativePaths([...figures.problems, ...ofScript]);
  const rows: [string, string][] = [
    ['Size', `${width} by ${height}`],
    [
      'At the start',
      `${plural(start.open, 'open cell')}, ${start.hidden} hidden, ${start.fallen.length} fallen`,
    ],
    ['Objects', String(objects.length)],
    ['Crystals', describeAmounts(crystals)],
    ['Ore', describeAmounts(ore)],
    ...REACH_MODES.map((mode): [string, string] => {
      const own = reachableOf(mission)[mode];
      return [
        capitalize(REACH_TITLES[mode]),
        `${plural(own.crystals, 'crystal')}, ${own.ore} ore, ${plural(own.cells, 'cell')}`,
      ];
    }),
    ['Goal', goal === null ? 'none' : plural(goal, 'crystal')],
    ['Quota', quota === null ? 'none' : plural(quota, 'crystal')],
  ];
  return {
    json: { ...figures, config: inGame(figures.config), folder: inGame(figures.folder), problems },
    text: [`${title} (${name})`, ...alignColumns(rows).map((line) => `  ${line}`), `${verdict.text}.`]
      .map(printable)
      .join('\n'),
    problems,
  };
}

export function render(address: string, level: string, options: Tools & { output: string }): Report {
  const { output } = options;
  if (!['svg', 'png'].includes(extensionOf(output))) {
    const message = 'The picture is written as SVG or PNG.';
    refuse({ code: 'no-conversion', file: output, message, remedy: 'End the name in .svg or .png.' });
  }
  const { mission, files } = openLevel(address, level, options);
  const unusable = files.withRelativePaths(checkMaps(mission));
  if (mission.grid.width < 2 || mission.grid.height < 2) refuseAll(unusable);
  const isSvg = extensionOf(output) === 'svg';
  const { layers, frame } = pictureOf(mission, isSvg);
  const bytes = isSvg
    ? new TextEncoder().encode(drawingAsSvg(mission.title, layers, frame, LIGHT))
    : writePng(drawingAsPicture(layers.values(), frame, LIGHT));
  const problems = [...unusable.map(asWarning), ...writeOutput(output, [fromBytes(bytes)], options)];
  return {
    json: { output, width: frame.width, height: frame.height, problems },
    text: `Drew ${mission.title} in ${output}.`,
    problems,
  };
}
