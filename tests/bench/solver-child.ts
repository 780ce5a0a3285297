// Solves and checks every script of the corpus, and a generated tutorial at two sizes. Prints the figures as JSON.
import fs from 'node:fs';
import { basename, join } from 'node:path';
import { levelOf } from '../../core/games/raiders/level';
import { loadScript } from '../../core/games/raiders/nerp/script-files';
import { checkPlays } from '../../core/games/raiders/nerp/solve/check-plays';
import { solve } from '../../core/games/raiders/nerp/solve/solve';
import { Reader } from '../../main/disk/reading';
import { DiskFiles } from '../../main/operations/disk-files';
import { compiled } from '../support/scripts';
import { median, timed } from './measure';

/** That many make a script as long as the game's longest. */
const STAGES = 36;

const TASKS = [
  ['GetTutorialBlockClicks 1 = 0 ? Stop', 'TRUE ? SetTutorialBlockClicks 1 0'],
  ['GetDigIconClicked = 0 ? Stop', 'TRUE ? SetDigIconClicked 0'],
  ['GetTimer1 < 3000 ? Stop', 'TRUE ? CameraUnlock'],
  ['GetMiniFigureSelected = 0 ? Stop', 'TRUE ? CameraUnlock'],
];

/** Built as the game's are: a register picks the stage, which shows a message and waits for a task and for Next. */
function tutorialOf(count: number): string {
  const stages = Array.from({ length: count }, (_, stage) => stage);
  return [
    'GetObjectiveSwitch ? SetMessagePermit 0',
    'GetObjectiveShowing ? Stop',
    'TRUE ? AddR0 1',
    ...stages.map((stage) => `GetR3 = ${stage} ? :stage${stage}`),
    'TRUE ? SetLevelCompleted',
    'Stop',
    ...stages.flatMap((stage) => [
      `stage${stage}:`,
      `TRUE ? SetR4 ${stage + 1}`,
      'GetR0 = 1 ? SetMessage GetR4 0',
      'GetR0 = 1 ? SetTimer1 0',
      'GetR0 = 1 ? SetTutorialPointer 1 1',
      'GetR0 = 1 ? SetCameraGotoTutorial 1',
      'TRUE ? SupressArrow 0',
      'GetMessageTimer > 0 ? Stop',
      ...TASKS[stage % TASKS.length],
      'TRUE ? SetTutorialPointer 1 0',
      'TRUE ? :next',
    ]),
    'next:',
    'TRUE ? AddR3 1',
    'TRUE ? SetR0 0',
  ].join('\n');
}

function timeToWin(script, level): Promise<number> {
  return timed(() => {
    const { result } = solve(script, level, 'won');
    if (result !== 'found') throw new Error(`The answer for ${script.name} is "${result}".`);
  });
}

const [root] = process.argv.slice(2);
const files = new DiskFiles(new Reader(), root);
const rows = [];
for (const name of fs.readdirSync(root, { recursive: true }).filter((each) => /\.npl$/i.test(each))) {
  const path = files.pathOf(join(root, name));
  const [script, level] = [loadScript(files, path, files.read(path)), levelOf(files, path)];
  const solving = await timeToWin(script, level);
  rows.push({
    name: basename(name),
    solving,
    checking: await timed(() => checkPlays(script, level, { known: [] })),
  });
}

const slowest = (what: string, key: string, target?: number) => {
  const [row] = rows.toSorted((a, b) => b[key] - a[key]);
  return { what: `${what}, slowest (${row.name})`, value: row[key], unit: 'ms', target };
};
const figures = [
  {
    what: `solve ${rows.length} scripts, median`,
    value: median(rows.map(({ solving }) => solving)),
    unit: 'ms',
    target: 1000,
  },
  slowest('solve', 'solving', 20_000),
  slowest('check what no play reaches', 'checking'),
];
for (const stages of [STAGES, 10 * STAGES]) {
  const script = compiled(tutorialOf(stages));
  const what = `solve ${stages} stages (${script.program.words.length} words)`;
  figures.push({ what, value: await timeToWin(script, undefined), unit: 'ms', target: 20_000 });
}
console.log(JSON.stringify(figures));
