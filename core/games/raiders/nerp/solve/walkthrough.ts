// Turns a plan into steps that a person can follow, and into a scenario that the real machine has played.
import { nameOf } from '../../../../paths';
import { formatNumber, plural } from '../../../../units';
import { isIndestructible, isInner, positionOf } from '../../terrain/grid';
import { START, startOf } from '../../terrain/rock';
import { placeOfWord } from '../places';
import type { Event } from '../run/events';
import { verify } from '../run/expectations';
import { EMPTY_SCENARIO, eventLine, parseScenario, withScript } from '../run/scenario';
import { DEFAULT_SETUP, Simulation } from '../run/simulation';
import { type Control, GROUND, PER_GROUND_CELL } from './controls';
import { questionText } from './goal';
import type { Question } from './question';
import type { Plan } from './search/plan';
import type { Referee } from './search/replay';
import { wordOfTest } from './search/tracer';
import { describeChange, times } from './wording';

export interface Instruction {
  /** The tick by whose end it has been done. */
  readonly tick: number;
  readonly text: string;
  /** The line that waits for it. */
  readonly line?: number;
}

export interface Walkthrough {
  readonly steps: readonly Instruction[];
  readonly scenario: string;
  /** The tick that meets the goal. */
  readonly end: number;
}

/** One step of the plan, with the lines of the scenario that do it. */
interface Deed extends Instruction {
  readonly events: readonly Event[];
  /** The same as walls dug on the map, which is what the player sees. */
  readonly digs?: readonly Event[];
}

const CLICK_NEXT = 'Click Next';
/** A shorter pause is the script going from stage to stage, which no player would notice. */
const MIN_WAIT_MS = 500;

function digsFor(
  { controls: { level } }: Question,
  { pointer = 0 }: Control,
  from: number,
  to: number,
  tick: number,
) {
  if (!level?.hasMap) return undefined;
  const { grid } = level;
  const { states } = startOf(grid);
  const cells = level.blockPointers?.cells.get(pointer) ?? [];
  const standing = cells.filter((cell) => states[cell] === START.wall || states[cell] === START.hidden);
  const dugBefore = Math.max(0, from / PER_GROUND_CELL - (cells.length - standing.length));
  return standing
    .filter((cell) => !isIndestructible(grid.terrain[cell]) && isInner(grid, positionOf(grid, cell)))
    .slice(dugBefore, dugBefore + (to - from) / PER_GROUND_CELL)
    .map((cell): Event => ({ tick, action: { kind: 'dig', at: positionOf(grid, cell) } }));
}

function deedsOf(question: Question, referee: Referee, plan: Plan): Deed[] {
  const { player } = referee;
  const deeds: Deed[] = [];
  referee.replay(plan, undefined, ({ tick, action }, inputs, before) => {
    if (action === 'next') {
      deeds.push({ tick, text: CLICK_NEXT, events: [{ tick, clicksNext: true }] });
      return;
    }
    const { control, value } = action;
    const now = player.save();
    player.restore(before);
    const old = player.valueOf(control);
    player.restore(now);
    const reading = player
      .play(now)
      .trace.tests.find(({ sources }) =>
        sources.some((source) => 'control' in source && source.control === control),
      );
    player.restore(now);
    deeds.push({
      tick,
      line: reading && placeOfWord(question.script, wordOfTest(reading)).line,
      text: describeChange(control, old, value),
      events: inputs.map((input) => ({ tick, input })),
      digs: control.key === GROUND ? digsFor(question, control, old, value, tick) : undefined,
    });
  });
  return deeds;
}

function describeWait(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  if (seconds < 120) return `Wait ${seconds} s`;
  return `Wait ${formatNumber(Math.floor(seconds / 60))} min${seconds % 60 > 0 ? ` ${seconds % 60} s` : ''}`;
}

function instructionsOf({ seed, briefing, end }: Plan, deeds: readonly Deed[]): Instruction[] {
  const steps: (Instruction & { count: number })[] = [];
  const add = (tick: number, text: string, line?: number): void => {
    const last = steps.at(-1);
    if (last?.text === text && /^(Click|Defeat) /.test(text) && !/ (twice|times)$/.test(text))
      steps[steps.length - 1] = { tick, text, line, count: last.count + 1 };
    else steps.push({ tick, text, line, count: 1 });
  };
  const waitUntil = (tick: number): void => {
    const milliseconds = (tick - Math.max(briefing, steps.at(-1)?.tick ?? 0)) * DEFAULT_SETUP.tickMs;
    if (milliseconds >= MIN_WAIT_MS) add(tick, describeWait(milliseconds));
  };
  if (seed !== DEFAULT_SETUP.seed) add(1, 'Have luck: this depends on a random number');
  if (end > briefing && briefing !== DEFAULT_SETUP.briefing)
    add(briefing + 1, `Close the briefing after ${plural(briefing, 'frame')}`);
  for (const { tick, text, line } of deeds) {
    waitUntil(tick);
    add(tick, text, line);
  }
  waitUntil(end);
  return steps.map(({ tick, text, line, count }) => ({ tick, line, text: `${text}${times(count)}.` }));
}

function scenarioOf({ goal, script }: Question, plan: Plan, deeds: readonly Deed[], isMet: boolean): string {
  const claim = typeof goal === 'string' ? goal : `line ${goal.line}`;
  const lines = [
    ...(plan.seed === DEFAULT_SETUP.seed ? [] : [`seed ${plan.seed}`]),
    ...(plan.briefing === DEFAULT_SETUP.briefing ? [] : [`briefing ${plan.briefing}`]),
    '',
    `# ${questionText(goal)}${isMet ? '' : ' This is only as far as the search got.'}`,
    ...deeds.flatMap(({ events, text }) =>
      events.map(
        (event, index) => eventLine(event) + (index === 0 && !event.clicksNext ? `  # ${text}` : ''),
      ),
    ),
    ...(isMet ? [`expect ${claim} by tick ${plan.end}`] : []),
  ];
  return `${withScript(EMPTY_SCENARIO, nameOf(script.name))}${lines.join('\n')}\n`;
}

/** Plays the text as `nerp test` would. */
function passes({ script, controls }: Question, text: string): boolean {
  const scenario = parseScenario('', text);
  const simulation = new Simulation(script, controls.level, { ...scenario, isForwardOnly: true });
  return verify(simulation, scenario.expectations).length === 0;
}

/** Undefined if the real machine does not agree that the plan meets the goal. */
export function walkthroughOf(question: Question, referee: Referee, plan: Plan): Walkthrough | undefined {
  const deeds = deedsOf(question, referee, plan);
  // Digging also drops crystals and counts as a click, which a script may mind.
  const dug = deeds.map((deed) => (deed.digs?.length ? { ...deed, events: deed.digs } : deed));
  const forms = new Set([dug, deeds].map((each) => scenarioOf(question, plan, each, true)));
  const scenario = [...forms].find((text) => passes(question, text));
  return scenario === undefined ? undefined : { steps: instructionsOf(plan, deeds), scenario, end: plan.end };
}

/** For a plan that stops short of the goal, and so expects nothing. */
export function partialWalkthroughOf(question: Question, referee: Referee, plan: Plan): Walkthrough {
  const deeds = deedsOf(question, referee, plan);
  return {
    steps: instructionsOf(plan, deeds),
    scenario: scenarioOf(question, plan, deeds, false),
    end: plan.end,
  };
}
