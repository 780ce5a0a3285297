// What raiders do first when they have no orders.
import type { FilesEdit } from '../../../formats/loader';
import { booleanOf, childrenAt, type Property } from '../config';
import { addEntries, endOf, type Entry, replaceSpan, replaceValue } from '../config-edits';
import type { LevelEntry } from '../game';
import type { Mission } from '../mission/mission';
import { MissionWriter } from '../mission/saving';

const PREFIX = 'AI_Priority_';

/** In the order that a new mission gets. */
const USUAL = {
  GetIn: 'Get into vehicles',
  Crystal: 'Collect crystals',
  Ore: 'Collect ore',
  Repair: 'Repair buildings',
  Clearing: 'Clear rubble',
  Destruction: 'Drill walls',
  Construction: 'Build',
  Reinforce: 'Reinforce walls',
  Recharge: 'Recharge crystals',
};

const TITLES = new Map(
  Object.entries({ ...USUAL, GetTool: 'Fetch tools', Train: 'Train' }).map(([job, title]) => [
    (PREFIX + job).toLowerCase(),
    title,
  ]),
);

export const USUAL_PRIORITIES: readonly Entry[] = Object.keys(USUAL).map((job) => [PREFIX + job, 'TRUE']);

export interface Priority {
  readonly title: string;
  readonly isOn: boolean;
  readonly property: Property;
}

const blockPath = ({ name }: Pick<LevelEntry, 'name'>): string[] => ['Levels', name, 'Priorities'];

/** Most urgent first. */
export const prioritiesOf = ({ entry }: Mission): Priority[] =>
  (entry ? childrenAt(entry.config.properties, ...blockPath(entry)) : []).map((property) => ({
    title: TITLES.get(property.key.toLowerCase()) ?? property.key.replace(PREFIX, ''),
    isOn: booleanOf(property.value) === true,
    property,
  }));

export function missingPriorities(mission: Mission): Entry[] {
  const listed = prioritiesOf(mission).map(({ property }) => property.key.toLowerCase());
  return USUAL_PRIORITIES.filter(([key]) => !listed.includes(key.toLowerCase()));
}

function editPriorities(mission: Mission, edit: (text: string) => string): FilesEdit {
  const writer = new MissionWriter(mission);
  if (mission.entry) writer.editText(mission.entry.config, edit);
  return writer.finish(`Change the priorities of ${mission.title}`);
}

export const addMissingPriorities = (mission: Mission): FilesEdit =>
  editPriorities(mission, (text) => addEntries(text, blockPath(mission), missingPriorities(mission)));

export const switchPriority = (mission: Mission, { property }: Priority, isOn: boolean): FilesEdit =>
  editPriorities(mission, (text) => replaceValue(text, property, isOn ? 'TRUE' : 'FALSE'));

/** Exchanges the one at an index with the next. */
export function swapPriorities(mission: Mission, index: number): FilesEdit {
  const [first, second] = [index, index + 1].map((at) => prioritiesOf(mission)[at]?.property);
  return editPriorities(mission, (text) => {
    if (!first || !second) return text;
    const [firstEnd, secondEnd] = [endOf(text, first), endOf(text, second)];
    const swapped =
      text.slice(second.keyAt, secondEnd) +
      text.slice(firstEnd, second.keyAt) +
      text.slice(first.keyAt, firstEnd);
    return replaceSpan(text, first.keyAt, secondEnd, swapped);
  });
}
