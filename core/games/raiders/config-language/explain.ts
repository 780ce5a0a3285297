// Hover help.
import { type ConfigFile, isBlock, isReadByGame, placeIn } from '../config';
import { EVENT_RESULTS, helpFor } from './keys';
import { kindOf } from './kinds';
import { propertiesIn } from './places';
import { overridingCopy } from './unread';

export interface Explanation {
  readonly from: number;
  readonly to: number;
  /** The key's path, as `config get` takes it. */
  readonly title: string;
  readonly lines: readonly string[];
}

const TOP_BLOCK =
  'The game reads the top blocks that match its name. A key in LegoRR overrides the same key in Lego*.';

export function explainAt(config: ConfigFile, offset: number): Explanation | undefined {
  const placed = propertiesIn(config, offset, offset).at(-1);
  if (!placed) return undefined;
  const { property, block } = placed;
  const { key, keyAt, value, valueAt } = property;
  const isOnKey = offset <= keyAt + key.length;
  if (!isOnKey && (offset < valueAt || isBlock(property))) return undefined;
  const span = isOnKey
    ? { from: keyAt, to: keyAt + key.length }
    : { from: valueAt, to: valueAt + value.length };
  if (config.properties.includes(property) && isReadByGame(property))
    return { ...span, title: key, lines: [TOP_BLOCK] };

  const kind = kindOf(config.path);
  const event = kind === 'ptl' && !isOnKey ? EVENT_RESULTS.get(value.toLowerCase()) : undefined;
  if (event) return { ...span, title: event.name, lines: [event.help] };
  const read = overridingCopy(config, block, property);
  const lines = [
    helpFor(kind, block, key)?.help,
    read &&
      `This key is set again on line ${placeIn(config, read.keyAt).line}, to ${read.value}, and that copy counts.`,
  ];
  return { ...span, title: [...block, key].join('::'), lines: lines.filter((line) => line !== undefined) };
}
