// Writes objects back to their list. Only the tokens that change are replaced.
import { type ConfigFile, isBlock, parseConfigText, type Property } from '../config';
import {
  appendTo,
  type Entry,
  formatEntries,
  removeProperty,
  replaceSpan,
  replaceValue,
} from '../config-edits';
import { objectsBlockOf, type PlacedObject } from './objects';

/** The game's own files have six decimals. */
const formatNumber = (value: number): string => String(Number(value.toFixed(6)));

const valuesOf = ({
  type,
  x,
  y,
  heading,
  health,
  driving,
}: PlacedObject): Record<string, string | undefined> => ({
  type: type.name,
  xPos: formatNumber(x + 1),
  yPos: formatNumber(y + 1),
  heading: formatNumber(heading),
  health: health === undefined ? undefined : formatNumber(health),
  driving,
});

const entriesOf = (object: PlacedObject): Entry[] =>
  Object.entries(valuesOf(object)).flatMap(([key, value]): Entry[] =>
    value === undefined ? [] : [[key, value]],
  );

/** Gives the block's text with the object's values. Keys are handled from the end, so that offsets stay valid. */
function updateBlock(
  text: string,
  block: Property,
  before: PlacedObject | undefined,
  object: PlacedObject,
): string {
  const old = before && valuesOf(before);
  const changed = Object.entries(valuesOf(object)).filter(([key, value]) => !old || old[key] !== value);
  const has = (key: string) => block.children.some((child) => child.key.toLowerCase() === key.toLowerCase());
  const added = changed.flatMap(([key, value]): Entry[] =>
    value === undefined || has(key) ? [] : [[key, value]],
  );
  let result = added.length > 0 ? appendTo(text, block, added) : text;
  for (const child of block.children.toReversed()) {
    const change = changed.find(([key]) => key.toLowerCase() === child.key.toLowerCase());
    if (change)
      result =
        change[1] === undefined ? removeProperty(result, child) : replaceValue(result, child, change[1]);
  }
  return replaceSpan(result, block.keyAt, block.keyAt + block.key.length, object.name);
}

/** New objects go at the end, since the file's order numbers the script's record objects. */
export function writeObjects(
  list: ConfigFile | undefined,
  before: readonly PlacedObject[],
  after: readonly PlacedObject[],
): string {
  const kept = new Map(after.map((object) => [object.block, object]));
  const sharesName = (object: PlacedObject): boolean =>
    before.some((other) => other !== object && other.name.toLowerCase() === object.name.toLowerCase());
  let text = list?.text ?? '';
  for (const old of before.toReversed()) {
    const [{ block }, object] = [old, kept.get(old.block)];
    if (!block || object === old) continue;
    if (!object) text = removeProperty(text, block);
    // The values that it has now may be those of its namesake, so all are written.
    else if (isBlock(block)) text = updateBlock(text, block, sharesName(old) ? undefined : old, object);
  }
  const added = after.filter(({ block }) => !block).map((object): Entry => [object.name, entriesOf(object)]);
  if (added.length === 0) return text;
  const root = objectsBlockOf({ path: '', text, properties: parseConfigText(text) });
  return root && isBlock(root) ? appendTo(text, root, added) : formatEntries([['Lego*', added]]) + text;
}
