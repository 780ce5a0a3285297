// `nerp run` and `nerp test`.
import { dirname, isAbsolute, join, posix } from 'node:path';
import { levelOf } from '../../../core/games/raiders/level';
import { loadWarnings } from '../../../core/games/raiders/nerp/lint/lint';
import { CallLog } from '../../../core/games/raiders/nerp/run/call-log';
import { verify } from '../../../core/games/raiders/nerp/run/expectations';
import { parseInput, parseScenario, type Scenario } from '../../../core/games/raiders/nerp/run/scenario';
import {
  assertExpects,
  findScript,
  scriptNameOf,
} from '../../../core/games/raiders/nerp/run/scenario-script';
import { DEFAULT_SETUP, type Setup, Simulation } from '../../../core/games/raiders/nerp/run/simulation';
import { loadScript } from '../../../core/games/raiders/nerp/script-files';
import { parentOf } from '../../../core/paths';
import { asWarning, isError, type Problem, refuseAll, uniqueProblems } from '../../../core/problem';
import { decodeText } from '../../../core/text/text';
import { formatNumber, plural } from '../../../core/units';
import { jsonPieces, LazyList, LazyObject } from '../../cli/json-pieces';
import { printPieces, type Report } from '../../cli/output';
import { explain } from '../../disk/os-errors';
import { type NerpOptions, openScript } from './compile-commands';

/** A run that never ends would list its loop a million times. */
const CALLS_BEFORE_CRASH = 1000;
/** A tick with more calls than this is printed one call at a time. */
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

function simulate(address: string, setup: Setup, options: NerpOptions) {
  const { files, path, bytes, includeFolders, relabel } = openScript(address, options);
  const script = loadScript(files, path, bytes, includeFolders);
  refuseAll(relabel(script.errors));
  const level = setup.isBare ? undefined : levelOf(files, path);
  const warnings = relabel([...loadWarnings(script, level), ...(level?.problems ?? []).map(asWarning)]);
  return { simulation: new Simulation(script, level, { ...setup, isForwardOnly: true }), warnings, relabel };
}

function eventOf(assignment: string) {
  const [getter = '', value = ''] = assignment.split('=').map((part) => part.trim());
  return { tick: 1, input: parseInput({ file: `--set ${assignment}` }, getter, value) };
}

function formatTick(log: CallLog, { crash, world: { registers } }: Simulation): unknown {
  if (crash) return { calls: [...log.calls(CALLS_BEFORE_CRASH)], registers };
  if (log.count <= CALLS_AT_ONCE) return { calls: [...log.calls()], registers };
  return new LazyObject(Object.entries({ calls: new LazyList(log.calls()), registers }));
}

export async function run(address: string, options: RunOptions): Promise<Report> {
  const base = options.scenario === undefined ? DEFAULT_SETUP : readScenario(options.scenario, options);
  const events = [...base.events, ...(options.set ?? []).map(eventOf)];
  const setup = { ...base, events, autoNext: options.autoNext ?? base.autoNext, isBare: options.bare };
  const { simulation, warnings, relabel } = simulate(address, setup, options);
  const problems = (): Problem[] => [...warnings, ...relabel(simulation.crash ? [simulation.crash] : [])];

  let endedAt: number | undefined;
  /** Returns whether there was a tick left to run. */
  function advance(): boolean {
    if (simulation.tick >= options.ticks || simulation.crash) return false;
    simulation.advance();
    if (simulation.outcome !== 'playing') endedAt ??= simulation.tick;
    return true;
  }
  function* ticks(): Generator {
    const log = new CallLog();
    simulation.listener = (called, args) => log.add(called, args);
    while (advance()) {
      yield formatTick(log, simulation);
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
      : `${{ playing: '', won: 'Won', failed: 'Failed', fault: 'Stopped' }[outcome]} at tick ${formatNumber(endedAt)}.`;
  const registers = world.registers.map((value, index) => `R${index}=${value}`).join(' ');
  return { json: undefined, text: `${verdict}\n${registers}`, problems: problems() };
}

function scriptFor(address: string, scenario: Scenario, options: NerpOptions): string {
  const { files, path } = openScript(address, options);
  const name = scriptNameOf(files, path, scenario, address);
  if (isAbsolute(name)) return name;
  const found = findScript(files, path, name);
  const relative = found === undefined ? name : posix.relative(`/${parentOf(path)}`, `/${found}`);
  return join(dirname(address), relative);
}

function problemsOfTest(address: string, options: NerpOptions): readonly Problem[] {
  try {
    const scenario = readScenario(address, options);
    assertExpects(address, scenario);
    const script = scriptFor(address, scenario, options);
    const { simulation, warnings, relabel } = simulate(script, scenario, options);
    const failures = verify(simulation, scenario.expectations);
    return [...warnings, ...failures.flatMap((each) => (each.file === address ? each : relabel([each])))];
  } catch (thrown) {
    return explain(thrown, address);
  }
}

export function test(addresses: readonly string[], options: NerpOptions): Report {
  const results = addresses.map((file) => ({ file, problems: problemsOfTest(file, options) }));
  const scenarios = results.map(({ file, problems }) => ({ file, passed: !problems.some(isError) }));
  const problems = uniqueProblems(results.flatMap((result) => result.problems));
  const lines = scenarios.map(({ file, passed }) => `${passed ? 'passed' : 'FAILED'}  ${file}`);
  return { json: { scenarios, problems }, text: lines.join('\n'), problems };
}
