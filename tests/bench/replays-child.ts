// Runs bundled, in a process of its own. It writes the library, and prints its figures as JSON.
import { readReplay } from '../../core/games/rivals/replay/replay';
import { range } from '../../core/lists';
import { madeUpInputs, madeUpReplay } from '../../scripts/demo/replays';
import { writeFiles } from '../support/folders';
import { median, timed } from './measure';

const HOUR = 216_000;

function replay(index: number, frames: number, lines: string[]): Uint8Array {
  const entrants = lines.map((inputs, slot) => ({
    name: `Player ${(index * (slot + 3)) % 400}`,
    character: 2 + ((index + 5 * slot) % 14),
    colours: 5,
    inputs,
  }));
  const ended = `${String(index % 24).padStart(2, '0')}0000${10 + (index % 19)}01${2000 + (index % 23)}`;
  return madeUpReplay({ ended, title: `Match ${index}`, stage: 1 + (index % 5), frames, entrants });
}

const lines = range(1, 50).map((seed) => madeUpInputs(seed, 5600));
const library = range(0, 9999).map((index) =>
  replay(index, 5600, [lines[index % 50], lines[(index + 1) % 50]]),
);
writeFiles(process.argv[2], {
  ...Object.fromEntries(library.map((bytes, index) => [`library/${index}.roa`, bytes])),
  'hour.roa': replay(
    0,
    HOUR,
    range(1, 4).map((seed) => madeUpInputs(seed, HOUR)),
  ),
});

const times = [];
for (let round = 0; round < 5; round++)
  times.push(await timed(() => library.forEach((bytes) => readReplay('', bytes))));
console.log(
  JSON.stringify([
    { what: 'a replay', value: median(library.map(({ length }) => length)) / 1000, unit: 'KB' },
    { what: 'decode replays', value: (1000 * library.length) / median(times), unit: 'a second', min: 5000 },
  ]),
);
