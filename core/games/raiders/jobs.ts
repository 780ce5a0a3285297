import { filesIn, type FileSnapshot } from '../../file-snapshot';
import type { JobTools } from '../../job';
import type { Level } from './level';
import { objectTypesOf } from './mission/object-types';
import { compile } from './nerp/compile';
import { debuggerFor, type TypedStops } from './nerp/debug/settings';
import type { Position } from './nerp/debug/trace';
import { parseScenario } from './nerp/run/scenario';
import { testScenario } from './nerp/run/scenario-test';
import { includesFrom } from './nerp/script-files';
import { SourceFile } from './nerp/source-map';
import { cavePicture } from './new-mission/cave-picture';
import type { CavePlan } from './new-mission/cave-plan';
import { type Crew, newCave } from './new-mission/new-cave';

interface Text {
  readonly files: FileSnapshot;
  readonly path: string;
  readonly text: string;
}

interface Replay extends Text {
  readonly level: Level;
  readonly scenario: string;
  readonly stops: TypedStops;
  readonly to: Position & { readonly line?: number };
}

export const JOBS = {
  previewCave: ({ plan, store, raider }: { plan: CavePlan } & Omit<Crew, 'types'>) =>
    cavePicture(newCave(plan, { store, raider, types: objectTypesOf(undefined, undefined) })),

  test: ({ files, path, text }: Text, { progress }: JobTools) =>
    testScenario(filesIn(files), path, text, progress),

  /** Replays a changed script to the debugger's tick and line. Worlds are returned as arrays of values. */
  replay({ files, path, text, level, scenario, stops, to }: Replay, { progress }: JobTools) {
    const script = compile(new SourceFile(path, text), includesFrom(filesIn(files)));
    const engine = debuggerFor(script, level, parseScenario('', scenario), stops);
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
