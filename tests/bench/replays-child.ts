// Runs bundled, in a process of its own. It writes the libraries, and prints its figures as JSON.
import { readReplay } from '../../core/games/rivals/replay/replay';
import { range } from '../../core/lists';
import { madeUpInputs, madeUpReplay } from '../../scripts/demo/replays';
import { writeFiles } from '../support/folders';
import { median, timed } from './measure';

const HOUR = 216_000;
const YEARS_MS = 5 * 365 * 86_400_000;

/** One player is in every match, as in anyone's own folder, and meets 400 others in sets of three over five years. */
function replay(index: number, count: number, frames: number, lines: string[]): Uint8Array {
  const set = Math.floor(index / 3);
  const entrants = lines.map((inputs, slot) => ({
    name: slot === 0 ? 'Gable' : `Rival ${(set * (slot + 6)) % 400}`,
    character: 2 + ((set * (slot + 2)) % 13),
    colours: 5,
    inputs,
  }));
  const time = Date.UTC(2020, 0) + (3 * set * YEARS_MS) / count + 150_000 * (index % 3);
  const ended = new Date(time).toISOString().replace(/(....)-(..)-(..)T(..):(..):(..).*/, '$4$5$6$3$2$1');
  const kos = [undefined, [1, 2, 2, 2], [2, 1, 1, 1], [2, 2, 1, 2]][index % 4];
  return madeUpReplay({ ended, title: `Match ${index}`, stage: 1 + (index % 5), frames, entrants, kos });
}

const lines = range(1, 50).map((seed) => madeUpInputs(seed, 5600));
const inLibrary = (index: number, count: number) =>
  replay(index, count, 5600, [lines[index % 50], lines[(index + 1) % 50]]);
const [folder, ...counts] = process.argv.slice(2);
for (const count of counts.map(Number))
  for (let index = 0; index < count; index++)
    writeFiles(folder, { [`${count}/${index}.roa`]: inLibrary(index, count) });
writeFiles(folder, {
  'hour.roa': replay(
    0,
    1,
    HOUR,
    range(1, 4).map((seed) => madeUpInputs(seed, HOUR)),
  ),
});

const library = range(0, 9999).map((index) => inLibrary(index, 10_000));
const times = [];
for (let round = 0; round < 5; round++)
  times.push(await timed(() => library.forEach((bytes) => readReplay('', bytes))));
console.log(
  JSON.stringify([
    { what: 'a replay', value: median(library.map(({ length }) => length)) / 1000, unit: 'KB' },
    { what: 'decode replays', value: (1000 * library.length) / median(times), unit: 'a second', min: 5000 },
  ]),
);
