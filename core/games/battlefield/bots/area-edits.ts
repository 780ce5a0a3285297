// Edits of a game mode's strategic areas, as changes to the lines of its StrategicAreas.ai.
import type { Vector } from '../../../geometry/vector';
import { foldCase } from '../../../paths';
import { refuse } from '../../../problem';
import { STRATEGY_FILE } from '../level/folders';
import type { Flag } from '../level/gameplay';
import type { GameLayer, Level } from '../level/level';
import type { Statement } from '../level/scripts';
import { type MapName, mapNamed, MAPS } from '../level/settings';
import { areaNamed, type StrategicArea, verbOf } from '../level/strategic-areas';
import { ScriptEdits } from './script-edits';

export interface NewArea {
  readonly name: string;
  /** It is at a flag, or else a square round a point. */
  readonly at: Flag | Vector;
  readonly orders: StrategicArea['orders'];
  readonly neighbours?: readonly string[];
}

/** Bots may go on from one area to another. */
export type Link = readonly [from: string, to: string];

/** Nearly every real area has this number, whose meaning is not known. */
const USUAL_NUMBER = 50;
/** In metres. */
const [FREE_AREA_SIDE, MIN_SEARCH_RADIUS] = [10, 15];

const formatNumbers = (...numbers: readonly number[]): string =>
  numbers.map((each) => String(Number(each.toFixed(3)))).join('/');
const quoted = (name: string): string => (/\s/.test(name) ? `"${name}"` : name);
const line = (verb: string, ...words: (string | number)[]): string =>
  [`aiStrategicArea.${verb}`, ...words].join(' ');

const orderLine = (map: MapName, position: Vector): string =>
  line('setOrderPosition', map, formatNumbers(...position));

function creationOf({ name, at }: NewArea): string {
  if ('origin' in at) return line('createFromControlPoint', quoted(name), at.id ?? 0, USUAL_NUMBER);
  const [x, y, z] = at;
  const corners = [-0.5, 0.5].map((part) =>
    formatNumbers(x + part * FREE_AREA_SIDE, z + part * FREE_AREA_SIDE),
  );
  return line('create', quoted(name), ...corners, formatNumbers(y), USUAL_NUMBER);
}

const settingsOf = ({ name, at, orders, neighbours = [] }: NewArea): string[] => [
  line('setActive', quoted(name)),
  ...neighbours.map((other) => line('addNeighbour', quoted(other))),
  ...('origin' in at ? [line('addObjectTypeFlag', 'ControlPoint')] : []),
  ...MAPS.flatMap((map) => (orders[map] ? orderLine(map, orders[map]) : [])),
  line('setSide', 0),
  line('vehicleSearchRadius', formatNumbers(Math.max(MIN_SEARCH_RADIUS, 'origin' in at ? at.radius : 0))),
];

const names = ({ words }: Statement, name: string): boolean =>
  words.some((word) => foldCase(word) === foldCase(name));

/** Returns the name as a script can hold it, with underscores for spaces. */
export function checkAreaName(areas: readonly StrategicArea[], typed: string): string {
  const name = typed.trim().replace(/\s+/g, '_');
  const message = !/^[\w-]+$/.test(name)
    ? 'A name has only the letters A to Z, digits, _ and -.'
    : areaNamed(areas, name) && `There is an area called ${name} already.`;
  if (message) refuse({ code: 'bad-name', file: '', message, remedy: 'Type another.' });
  return name;
}

/** Collects edits. Each refers to the areas as they were before any of them. */
export class AreaEdits {
  readonly #edits: ScriptEdits;
  readonly #path: string;
  readonly #areas: readonly StrategicArea[];

  constructor(level: Level, { folder, areas }: GameLayer) {
    this.#edits = new ScriptEdits(level.files);
    this.#path = level.pathFor(STRATEGY_FILE, folder);
    this.#areas = areas;
  }

  #withVerb(verb: string, areas = this.#areas): Statement[] {
    return areas.flatMap(({ statements }) => statements.filter((each) => verbOf(each) === verb));
  }

  /** The script first creates every area, and then sets each, since a neighbour must exist before it is named. */
  add(added: readonly NewArea[]): this {
    const layer = this.#withVerb('layer')[0]?.words[0] ?? 1;
    const creations = added.map((area) => [creationOf(area), line('layer', layer)]);
    const [firstSetting] = this.#withVerb('setactive')
      .filter(({ file }) => file === this.#path)
      .sort((a, b) => a.line - b.line);
    if (firstSetting) this.#edits.insertBefore(firstSetting, ...creations.flatMap((lines) => [...lines, '']));
    else for (const lines of creations) this.#edits.append(this.#path, ...lines);
    for (const area of added) this.#edits.append(this.#path, ...settingsOf(area));
    return this;
  }

  /** Also deletes the links and waypoints that name it. */
  delete(area: StrategicArea): this {
    const own = area.statements.filter((each) => verbOf(each) !== 'addwaypoint');
    const mentions = ['addneighbour', 'addwaypoint']
      .flatMap((verb) => this.#withVerb(verb))
      .filter((each) => names(each, area.name));
    for (const statement of [...own, ...mentions]) this.#edits.replace(statement);
    return this;
  }

  /** Adds a line where the area is set, if every area has been created by then, and else at the end. */
  #set(area: StrategicArea, text: string): void {
    const last = this.#withVerb('setactive', [area]).at(-1);
    const isAfterCreations = this.#areas.every(
      ({ statements: [made] }) => made.file === last?.file && made.line < last.line,
    );
    if (last && isAfterCreations) this.#edits.insertAfter(last, text);
    else this.#edits.append(this.#path, line('setActive', quoted(area.name)), text);
  }

  link(links: readonly Link[]): this {
    for (const [from, to] of links) {
      const area = areaNamed(this.#areas, from);
      if (area && !area.neighbours.includes(foldCase(to))) this.#set(area, line('addNeighbour', quoted(to)));
    }
    return this;
  }

  unlink(links: readonly Link[]): this {
    for (const [from, to] of links) {
      const area = areaNamed(this.#areas, from);
      for (const each of this.#withVerb('addneighbour', area ? [area] : []))
        if (names(each, to)) this.#edits.replace(each);
    }
    return this;
  }

  setOrder(area: StrategicArea, map: MapName, position: Vector): this {
    const old = this.#withVerb('setorderposition', [area]).findLast(
      ({ words }) => mapNamed(words[0]) === map,
    );
    if (old) this.#edits.replace(old, orderLine(map, position));
    else this.#set(area, orderLine(map, position));
    return this;
  }

  finish(): Map<string, Uint8Array> {
    return this.#edits.finish();
  }
}
