// Runs bundled, in a process of its own. It checks triangles that all lie over one place, and prints its figures as JSON.
import { fromBytes } from '../../core/binary/byte-source';
import { writeNavmeshObj } from '../../core/games/battlefield/files/obj';
import { NO_PROGRESS } from '../../core/progress';
import { checkFile } from '../support/formats';
import { stackedMesh } from '../support/navmeshes';
import { median, timed } from './measure';

const STACKS = {
  level: (face: number) => face / 10,
  sloping: (face: number, corner: number) => face / 1000 + 2 * corner,
  tangled: (face: number, corner: number) => 5 * Math.sin((3 * face + corner) ** 2),
};

async function timeToCheck(count: number, heightOf: (typeof STACKS)['tangled']): Promise<number> {
  const obj = fromBytes(writeNavmeshObj(stackedMesh(count, heightOf)));
  const times = [];
  for (let round = 0; round < 3; round++)
    times.push(await timed(() => checkFile('Infantry.obj', obj, NO_PROGRESS)));
  return median(times);
}

const figures = [];
for (const [name, heightOf] of Object.entries(STACKS)) {
  const [usual, large] = [await timeToCheck(8000, heightOf), await timeToCheck(80_000, heightOf)];
  figures.push(
    { what: `check 8,000 stacked triangles, ${name}`, value: usual, unit: 'ms', target: 1000 },
    { what: `  ten times as many (${large.toFixed(0)} ms)`, value: large / usual, unit: '×', target: 15 },
  );
}
console.log(JSON.stringify(figures));
