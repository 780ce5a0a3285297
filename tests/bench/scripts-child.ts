import fs from 'node:fs';
import { basename, join } from 'node:path';
import { levelOf } from '../../core/games/raiders/level';
import { Debugger } from '../../core/games/raiders/nerp/debug/debugger';
import { END_OF_TICK } from '../../core/games/raiders/nerp/debug/trace';
import { lint } from '../../core/games/raiders/nerp/lint/lint';
import { DEFAULT_SETUP } from '../../core/games/raiders/nerp/run/simulation';
import { loadScript } from '../../core/games/raiders/nerp/script-files';
import { Reader } from '../../main/disk/reading';
import { DiskFiles } from '../../main/operations/disk-files';
import { median } from './measure';

const AN_HOUR = 90_000;
const NO_STOPS = { lines: [], registers: [], calls: [], onOutcome: true };

function time(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const [game] = process.argv.slice(2);
const files = new DiskFiles(new Reader(), game);
const paths = fs
  .readdirSync(game, { recursive: true })
  .filter((name) => /\.(nrn|npl)$/i.test(name))
  .map((name) => files.pathOf(join(game, name)));
const load = (path: string) => loadScript(files, path, files.read(path));
const worst = (figures) => figures.toSorted((a, b) => b.value - a.value)[0];

const memory = () => process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
const plays = paths
  .filter((path) => /npl$/i.test(path))
  .map((path) => {
    const engine = new Debugger(
      load(path),
      levelOf(files, path),
      { ...DEFAULT_SETUP, autoNext: true },
      NO_STOPS,
    );
    const play = time(() => engine.runUntil(AN_HOUR));
    const seeks = [89_855, 255, 45_055, 1].map((tick) =>
      time(() => engine.momentAt({ tick, step: END_OF_TICK })),
    );
    return { name: basename(path), play, seek: Math.max(...seeks), megabytes: memory() / 1e6 };
  });

const compiling = paths
  .filter((path) => /nrn$/i.test(path))
  .map((path) => {
    const level = levelOf(files, path);
    return {
      name: basename(path),
      value: median(Array.from({ length: 21 }, () => time(() => lint(load(path), level)))),
    };
  });

const figure = (what: string, { name, value }, unit: string, target: number) => ({
  what: `${what} (${name})`,
  value,
  unit,
  target,
});
const of = (key: string) => worst(plays.map((each) => ({ name: each.name, value: each[key] })));
console.log(
  JSON.stringify([
    figure('compile and lint, slowest', worst(compiling), 'ms', 20),
    figure('an hour of play with history, slowest', of('play'), 'ms', 2000),
    figure('memory in use after it, most', of('megabytes'), 'MB', 100),
    figure('go back to a tick, slowest', of('seek'), 'ms', 50),
  ]),
);
