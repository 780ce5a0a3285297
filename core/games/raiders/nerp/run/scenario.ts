// A scenario says what the player does and when, and what should come of it. See docs/scripts.md.
import { LIMITS } from '../../../../limits';
import { nearest } from '../../../../closest-name';
import { ignoreRefusal, refuse, refuseAll, truncateProblems, valueOrProblems } from '../../../../problem';
import { formatNumber } from '../../../../units';
import { MAX_BLOCK_POINTERS } from '../../map';
import { formatPosition } from '../../terrain/grid';
import { isComparison, OPERATORS } from '../bytecode';
import { functionNamed, FUNCTIONS } from '../functions';
import type { Event, Input } from './events';
import type { MapAction } from './level-play';
import { type Setup, DEFAULT_SETUP } from './simulation';
import { OUTCOMES } from './state';

const VERSION = 1;

type Place = Readonly<{ file: string; line?: number; column?: number }>;

export type Assertion =
  | { readonly kind: 'outcome'; readonly outcome: string }
  | { readonly kind: 'message'; readonly line: number }
  | ({ readonly kind: 'getter'; readonly comparison: number } & Input);

export interface Expectation {
  readonly place: Place;
  readonly text: string;
  readonly claim: Assertion | { readonly kind: 'line'; readonly line: number };
  /** `by`: after some tick up to that one. `at`: after that one. */
  readonly when: 'by' | 'at';
  readonly tick: number;
}

export interface Scenario extends Setup {
  /** The script's path, relative to the scenario's folder. */
  readonly script?: string;
  /** The line number of the `script` setting. */
  readonly scriptLine?: number;
  readonly expectations: readonly Expectation[];
}

function reject(place: Place, message: string, remedy: string): never {
  refuse({ ...place, code: 'bad-scenario', message, remedy });
}

function wholeNumber(place: Place, text: string, min: number, max: number): number {
  const isNumber = /^(-?\d+|-?\d{1,3}(,\d{3})+|0x[\da-f]+)$/i.test(text);
  const value = isNumber ? Number(text.replaceAll(',', '')) : NaN;
  if (value >= min && value <= max) return value;
  const remedy = `Give a whole number from ${formatNumber(min)} to ${formatNumber(max)}.`;
  reject(place, `"${text}" is not valid here.`, remedy);
}

/** Reads `GetOxygenLevel` or `GetUnitAtBlock(3)`, with the value for it. */
export function parseInput(place: Place, getterText: string, valueText: string): Input {
  const [, name = getterText, pointerText] = /^(\w+)\s*[( ]\s*(\w+)\s*\)?$/.exec(getterText) ?? [];
  const getter = functionNamed(name) ?? functionNamed(`Get${name}`);
  if (!getter?.returns) {
    const getters = FUNCTIONS.flatMap((each) => (each.returns ? each.name : []));
    const meant = nearest(name, getters);
    const remedy = meant ? `Did you mean ${meant}?` : 'Name a function that gives a value.';
    reject(place, `There is no getter "${name}".`, remedy);
  }
  if (pointerText !== undefined && getter.params.length === 0)
    reject(place, `${getter.name} takes no argument.`, 'Leave it out.');
  const pointer =
    pointerText === undefined ? undefined : wholeNumber(place, pointerText, 1, MAX_BLOCK_POINTERS);
  return { getter, pointer, value: wholeNumber(place, valueText, -(2 ** 31), 2 ** 32 - 1) >>> 0 };
}

export function parseClaim(place: Place, text: string): Assertion {
  const outcome = OUTCOMES.find((each) => each === text.toLowerCase());
  if (outcome) return { kind: 'outcome', outcome };
  const line = /^message (\S+)$/i.exec(text)?.[1];
  if (line !== undefined) return { kind: 'message', line: wholeNumber(place, line, 0, 0xffff) };

  const [, getter = '', operator, value = ''] = /^(.+?) ?([<>=!]+) ?(\S+)$/.exec(text) ?? [];
  const comparison = OPERATORS.findIndex((each) => each === operator?.replace('==', '='));
  if (!isComparison(comparison)) {
    const remedy = 'Expect won, failed, playing, message 2, or a comparison such as GetR1 > 3.';
    reject(place, `"${text}" is not something to expect.`, remedy);
  }
  const input = parseInput(place, getter, value);
  if (input.getter.params.length > 0 && input.pointer === undefined) {
    reject(place, `${input.getter.name} needs a block pointer.`, `Write ${input.getter.name}(1).`);
  }
  return { kind: 'getter', comparison, ...input };
}

/** Reads `dig 4, 7`, `place Pilot at 4, 7` or `move Object3 to 4, 7`. */
function parseAction(place: Place, text: string): MapAction | undefined {
  const [, verb, rest = ''] = /^(dig|place|move)\b ?(.*)$/i.exec(text) ?? [];
  const kind = (['dig', 'place', 'move'] as const).find((each) => each === verb?.toLowerCase());
  if (!kind) return undefined;
  const [, name = '', x, y] =
    /^(?:(?!at |to )([^\d\s(]\S*|\S+(?= (?:at|to|on) )) )?(?:(?:at|to|on) )?\(?(\d{1,4})(?: ?[,;] ?| )(\d{1,4})\)?$/i.exec(
      rest,
    ) ?? [];
  const example = actionText({ kind, name: kind === 'place' ? 'Pilot' : 'Object3', at: { x: 4, y: 7 } });
  if (y === undefined || (name === '') !== (kind === 'dig'))
    reject(place, `"${text}" is not valid here.`, `Write it as "${example}".`);
  const at = { x: Number(x), y: Number(y) };
  return kind === 'dig' ? { kind, at } : { kind, name, at };
}

export function actionText(action: MapAction): string {
  const subject = action.kind === 'dig' ? '' : `${action.name} ${action.kind === 'place' ? 'at' : 'to'} `;
  return `${action.kind} ${subject}${formatPosition(action.at)}`;
}

function parseEvent(place: Place, tick: number, text: string): Event {
  if (/^(click )?next$/i.test(text)) return { tick, clicksNext: true };
  const action = parseAction(place, text);
  if (action) return { tick, action };
  const [, getter, value = ''] = /^set (.+?)(?: ?= ?| to | )(\S+)$/i.exec(text) ?? [];
  if (getter === undefined)
    reject(
      place,
      `"${text}" is not something to do.`,
      'Write "set GETTER = VALUE", "dig X, Y", "place TYPE at X, Y", "move OBJECT to X, Y" or "next".',
    );
  return { tick, input: parseInput(place, getter, value) };
}

type Draft = { -readonly [Key in keyof Scenario]: Scenario[Key] } & {
  events: Event[];
  expectations: Expectation[];
};

const SETTINGS: Readonly<Record<string, (draft: Draft, place: Place, value: string) => unknown>> = {
  scenario: (_draft, place, value) =>
    value === String(VERSION) ||
    reject(place, `This is not version ${VERSION} of the scenario format.`, 'Update Brickyard.'),
  script: (draft, place, value) => {
    draft.script = value.replace(/^["“](.*)["”]$/, '$1').replaceAll('\\', '/');
    draft.scriptLine = place.line;
    if (draft.script === '')
      reject(place, 'The name of the script is missing.', 'Add it, or remove the line.');
  },
  seed: (draft, place, value) => (draft.seed = wholeNumber(place, value, 0, 2 ** 32 - 1)),
  'tick-ms': (draft, place, value) => (draft.tickMs = wholeNumber(place, value, 1, 1000)),
  briefing: (draft, place, value) => (draft.briefing = wholeNumber(place, value, 0, LIMITS.scriptTicks)),
  'auto-next'(draft, place, value) {
    draft.autoNext = /^(on|yes|true|)$/i.test(value);
    if (!draft.autoNext && !/^(off|no|false)$/i.test(value))
      reject(place, `"${value}" is not valid here.`, 'Write on or off.');
  },
  at(draft, place, value) {
    const [, tick = value, action = ''] = /^(?:tick )?(\S+?):? (.*)$/i.exec(value) ?? [];
    draft.events.push(parseEvent(place, wholeNumber(place, tick, 1, LIMITS.scriptTicks), action));
  },
  expect(draft, place, text) {
    const [, claim = '', when, tick = ''] = /^(.+) (by|at) (?:tick )?(\S+)$/i.exec(text) ?? [];
    if (when === undefined)
      reject(place, 'This does not say when.', 'End it in "by tick 900" or "at tick 900".');
    const timing = {
      when: when.toLowerCase() === 'by' ? 'by' : 'at',
      tick: wholeNumber(place, tick, 1, LIMITS.scriptTicks),
    } as const;
    const line = /^line:? ?(\S+)$/i.exec(claim)?.[1];
    const parsed =
      line === undefined
        ? parseClaim(place, claim)
        : ({ kind: 'line', line: wholeNumber(place, line, 1, LIMITS.textLines) } as const);
    draft.expectations.push({ place, text, claim: parsed, ...timing });
  },
};

/** A script's name in quotes may hold what would otherwise start a comment. */
function withoutComment(line: string): string {
  const [quoted = ''] = /^\s*script\s+["“][^"”]*["”]/i.exec(line) ?? [];
  return quoted + line.slice(quoted.length).replace(/(^|\s)(#|;|\/\/).*/, '');
}

function parseLine(draft: Draft, file: string, line: string, index: number): void {
  const [, word, rest = ''] = /^\s*(\S+)\s*(.*?)\s*$/.exec(withoutComment(line)) ?? [];
  if (word === undefined) return;
  const place = { file, line: index + 1, column: line.indexOf(word) + 1 };
  const key = word.toLowerCase();
  if (!Object.hasOwn(SETTINGS, key)) {
    const meant = nearest(word, Object.keys(SETTINGS));
    const remedy = meant ? `Did you mean "${meant}"?` : `Use ${Object.keys(SETTINGS).join(', ')}.`;
    reject(place, `A line cannot start with "${word}".`, remedy);
  }
  SETTINGS[key]?.(draft, place, key === 'script' ? rest : rest.replace(/\s+/g, ' '));
}

/** Refuses once, listing every line that cannot be parsed. */
export function parseScenario(file: string, text: string): Scenario {
  const draft: Draft = { ...DEFAULT_SETUP, events: [], expectations: [] };
  const problems = text
    .split('\n')
    .flatMap((line, index) => valueOrProblems(() => parseLine(draft, file, line, index)).problems);
  refuseAll(truncateProblems(problems));
  return draft;
}

export const EMPTY_SCENARIO = `scenario ${VERSION}\n`;

export const getterText = ({ getter, pointer }: Omit<Input, 'value'>): string =>
  pointer === undefined ? getter.name : `${getter.name}(${pointer})`;

export const withLine = (text: string, line: string): string => `${text.trimEnd()}\n${line}\n`;

/** Adds an input, replacing any earlier value for the same getter and tick. */
export function withInput(text: string, tick: number, input: Input): string {
  const start = `at tick ${tick} set ${getterText(input)} = `;
  const others = text.split('\n').filter((line) => !line.startsWith(start));
  return withLine(others.join('\n'), eventLine({ tick, input }));
}

export function withoutEventsAfter(text: string, tick: number): string {
  const isLater = (line: string): boolean =>
    ignoreRefusal(() => parseScenario('', line).events.some((event) => event.tick > tick)) ?? false;
  const kept = text.split('\n').filter((line) => !isLater(line));
  return kept.join('\n');
}

const SCRIPT_LINE = /^[^\S\n]*script\b.*/gim;

/** Names the script, in place of any that the text names. */
export function withScriptReplaced(text: string, script: string): string {
  const line = `script ${/(^|\s)[#;]/.test(script) ? `"${script}"` : script}`;
  if (text.search(SCRIPT_LINE) >= 0) return text.replace(SCRIPT_LINE, () => line);
  return text.replace(/^(scenario .*\n)?/i, (first) => `${first}${line}\n`);
}

/** Names the script, unless the text names one. */
export const withScript = (text: string, script: string): string =>
  text.search(SCRIPT_LINE) >= 0 ? text : withScriptReplaced(text, script);

/** The line of a scenario that does this. */
export function eventLine({ tick, input, action }: Event): string {
  if (input) return `at tick ${tick} set ${getterText(input)} = ${input.value | 0}`;
  return `at tick ${tick} ${action ? actionText(action) : 'next'}`;
}

export function eventText({ input, action }: Event): string {
  if (input) return `${getterText(input)} = ${input.value | 0}`;
  return action ? actionText(action) : 'a click on Next';
}
