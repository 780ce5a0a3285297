// `nerp run` and `nerp test`.
import { dirname, isAbsolute, join } from 'node:path';
import { decodeText } from '../../core/binary/text';
import { CallLog } from '../../core/nerp/run/call-log';
import { verify } from '../../core/nerp/run/expectations';
import { parseInput, parseScenario, type Scenario } from '../../core/nerp/run/scenario';
import { type Event, type Setup, Simulation, USUAL_SETUP } from '../../core/nerp/run/simulation';
import { SOURCE_EXTENSIONS } from '../../core/nerp/names';
import { loadScript, siblingOf } from '../../core/nerp/script-files';
import { nameOf } from '../../core/paths';
import { asWarning, type Problem, refuse, refuseAll } from '../../core/problem';
import { levelOf } from '../../core/raiders/level';
import { grouped, plural } from '../../core/units';
import { explain } from '../disk/os-errors';
import { jsonPieces, LazyList, LazyObject } from './json-pieces';
import { type NerpOptions, openScript } from './nerp';
import { printPieces, type Report } from './output';

/** A run that never ends would list its loop a million times. */
const CALLS_BEFORE_FAULT = 1000;
/** A tick with more is printed call by call. */
const CALLS_AT_ONCE = 10_000;

interface RunOptions extends NerpOptions {
  readonly ticks: number;
  readonly scenario?: string;
  readonly set?: readonly string[];
  readonly bare?: boolean;
  readonly autoNext?: boolean;
  readonly json?: boolean;
}

function readScenario(address: string, options: NerpOptions): Scenario {
  return parseScenario(address, decodeText(openScript(address, options).bytes).text);
}

function simulate(
  address: string,
  setup: Setup,
  options: NerpOptions,
): { simulation: Simulation; warnings: Problem[]; shown: (problems: readonly Problem[]) => Problem[] } {
  const { files, path, bytes, includeFolders, shown } = openScript(address, options);
  const script = loadScript(files, path, bytes, includeFolders);
  refuseAll(shown(script.errors));
  const level = levelOf(files, path);
  return {
    simulation: new Simulation(script, level, { ...setup, isForwardOnly: true }),
    warnings: setup.isBare ? [] : level.problems.map(asWarning),
    shown,
  };
}

function eventOf(assignment: string): Event {
  const [getter = '', value = ''] = assignment.split('=').map((part) => part.trim());
  return { tick: 1, input: parseInput({ file: `--set ${assignment}` }, getter, value) };
}

function listed(log: CallLog, { fault, world: { registers } }: Simulation): unknown {
  if (fault) return { calls: [...log.calls(CALLS_BEFORE_FAULT)], registers };
  if (log.count <= CALLS_AT_ONCE) return { calls: [...log.calls()], registers };
  return new LazyObject(Object.entries({ calls: new LazyList(log.calls()), registers }));
}

export async function run(address: string, options: RunOptions): Promise<Report> {
  const base = options.scenario === undefined ? USUAL_SETUP : readScenario(options.scenario, options);
  const events = [...base.events, ...(options.set ?? []).map(eventOf)];
  const setup = { ...base, events, autoNext: options.autoNext ?? base.autoNext, isBare: options.bare };
  const { simulation, warnings, shown } = simulate(address, setup, options);
  const problems = (): Problem[] => shown([...warnings, ...(simulation.fault ? [simulation.fault] : [])]);

  let endedAt: number | undefined;
  /** Says whether there was a tick left to play. */
  function advance(): boolean {
    if (simulation.tick >= options.ticks || simulation.fault) return false;
    simulation.advance();
    if (simulation.outcome !== 'playing') endedAt ??= simulation.tick;
    return true;
  }
  function* ticks(): Generator {
    const log = new CallLog();
    simulation.listener = (called, args) => log.add(called, args);
    while (advance()) {
      yield listed(log, simulation);
      log.clear();
    }
  }
  function* fields(): Generator<[string, unknown]> {
    yield ['ticks', new LazyList(ticks())];
    yield* Object.entries({ outcome: simulation.outcome, endedAt, problems: problems() });
  }
  if (options.json) {
    await printPieces(jsonPieces(new LazyObject(fields())));
    return { json: undefined, text: '', problems: problems() };
  }

  while (advance());
  const { outcome, world, tick } = simulation;
  const verdict =
    endedAt === undefined
      ? `Still in play after ${plural(tick, 'tick')}.`
      : `${{ playing: '', won: 'Won', failed: 'Failed', fault: 'Stopped' }[outcome]} at tick ${grouped(endedAt)}.`;
  const registers = world.registers.map((value, index) => `R${index}=${value}`).join(' ');
  return { json: undefined, text: `${verdict}\n${registers}`, problems: problems() };
}

/** The one that it names, or else the one of its own name beside it. */
function scriptFor(address: string, { script }: Scenario, options: NerpOptions): string {
  const { files, path } = openScript(address, options);
  const sibling = [...SOURCE_EXTENSIONS, 'npl']
    .map((extension) => siblingOf(files, path, extension))
    .find(Boolean);
  const name = script ?? (sibling && nameOf(sibling));
  if (name !== undefined) return isAbsolute(name) ? name : join(dirname(address), name);
  refuse({
    code: 'bad-scenario',
    file: address,
    message: 'It does not say which script it is for.',
    remedy: 'Add a line such as "script 01.nrn".',
  });
}

function failuresOf(address: string, options: NerpOptions): readonly Problem[] {
  try {
    const scenario = readScenario(address, options);
    if (scenario.expectations.length === 0) {
      refuse({
        code: 'bad-scenario',
        file: address,
        message: 'It expects nothing, so it tests nothing.',
        remedy: 'Add a line such as "expect won by tick 900".',
      });
    }
    const { simulation, shown } = simulate(scriptFor(address, scenario, options), scenario, options);
    return verify(simulation, scenario.expectations).flatMap((problem) =>
      problem.file === address ? problem : shown([problem]),
    );
  } catch (thrown) {
    return explain(thrown, address);
  }
}

export function test(addresses: readonly string[], options: NerpOptions): Report {
  const results = addresses.map((file) => ({ file, problems: failuresOf(file, options) }));
  const scenarios = results.map(({ file, problems }) => ({ file, passed: problems.length === 0 }));
  const problems = results.flatMap((result) => result.problems);
  const lines = scenarios.map(({ file, passed }) => `${passed ? 'passed' : 'FAILED'}  ${file}`);
  return { json: { scenarios, problems }, text: lines.join('\n'), problems };
}
