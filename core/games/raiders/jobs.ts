import { filesIn, type FileSnapshot } from '../../file-snapshot';
import type { JobTools } from '../../job';
import type { Problem } from '../../problem';
import { filesOf } from '../../source/tree-files';
import type { Encoding } from '../../text/encodings';
import { textIn } from '../../text/text';
import { checkTypedConfig } from './checklist/typed-checks';
import { configFrom } from './config';
import { checkConfigSyntax } from './config-language/syntax';
import type { Level } from './level';
import { objectTypesOf } from './mission/object-types';
import { compile, type Script } from './nerp/compile';
import { debuggerFor, type TypedStops } from './nerp/debug/settings';
import type { Position } from './nerp/debug/trace';
import { parseScenario } from './nerp/run/scenario';
import { testScenario } from './nerp/run/scenario-test';
import { includesFrom } from './nerp/script-files';
import { checkPlays, checkWinning } from './nerp/solve/check-plays';
import type { Goal } from './nerp/solve/goal';
import { solve } from './nerp/solve/solve';
import { SourceFile } from './nerp/source-map';
import { cavePicture } from './new-mission/cave-picture';
import type { CavePlan } from './new-mission/cave-plan';
import { type Crew, newCave } from './new-mission/new-cave';

interface Text {
  readonly files: FileSnapshot;
  readonly path: string;
  readonly text: string;
}

interface ScriptInLevel extends Text {
  readonly level: Level;
}

interface Replay extends ScriptInLevel {
  readonly scenario: string;
  readonly stops: TypedStops;
  readonly to: Position & { readonly line?: number };
}

interface SavedConfig {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly encoding: Encoding;
}

const configIn = ({ path, bytes, encoding }: SavedConfig) => configFrom(path, textIn(bytes, encoding));

const scriptIn = ({ files, path, text }: Text) =>
  compile(new SourceFile(path, text), includesFrom(filesIn(files)));

export const JOBS = {
  checkConfigSyntax: (saved: SavedConfig) => checkConfigSyntax(configIn(saved), saved.bytes),

  /** `paths` are those of all the source's files and folders. */
  checkConfigLevels: (saved: SavedConfig & { paths: readonly string[] }) =>
    checkTypedConfig(filesOf(saved.paths), configIn(saved)),

  previewCave: ({ plan, store, raider }: { plan: CavePlan } & Omit<Crew, 'types'>) =>
    cavePicture(newCave(plan, { store, raider, types: objectTypesOf(undefined, undefined) })),

  test: ({ files, path, text }: Text, { progress }: JobTools) =>
    testScenario(filesIn(files), path, text, progress),

  solve: (input: ScriptInLevel & { goal: Goal }, { progress }: JobTools) =>
    solve(scriptIn(input), input.level, input.goal, { progress }),

  checkPlays: (input: ScriptInLevel & { known: readonly Problem[] }, { progress }: JobTools) =>
    checkPlays(scriptIn(input), input.level, { known: input.known, progress }),

  checkWinning: ({ script, level }: { script: Script; level: Level }, { progress }: JobTools) =>
    checkWinning(script, level, progress),

  /** Replays a changed script to the debugger's tick and line. Worlds are returned as arrays of values. */
  replay(input: Replay, { progress }: JobTools) {
    const { level, scenario, stops, to } = input;
    const engine = debuggerFor(scriptIn(input), level, parseScenario('', scenario), stops);
    progress.begin(to.tick);
    engine.runUntil(to.tick, () => {
      progress.advance();
      return false;
    });
    progress.advance(0);
    const atStep = engine.momentAt(to);
    // After a crash the tick is never reached, so the line cannot be looked up in it.
    const isThere = atStep.line === to.line || to.tick > engine.lastTick;
    const moment = isThere ? atStep : engine.momentAt(engine.positionOfLine(to.tick, to.line));
    return { ...moment, world: moment.world.values, before: moment.before.values };
  },
};
