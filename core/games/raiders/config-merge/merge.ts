// Merges configs by key. Only different values for one key clash.
import { mergeByLines, type MergedText, textMerge } from '../../../compare/lines';
import { changedOf, mapVersions, type Versions } from '../../../compare/three-way';
import { type ConfigFile, configFrom } from '../config';
import { newSlips } from '../config-language/difference';
import { isOrdered, kindOf } from '../config-language/kinds';
import { isTooDeep } from '../config-language/read-keys';
import { mergeTexts } from './blocks';
import { conflictOf } from './clash';
import { isLevel, isPlaceKey, joinMissions } from './missions';
import { withOwnNames } from './objects';
import { settleRepeats } from './repeats';

function mergeByKeys(versions: Versions<ConfigFile>): MergedText {
  const kind = kindOf(versions.base.path);
  const configs = kind === 'ol' ? withOwnNames(versions) : versions;
  const merged = mergeTexts(configs, {
    isOrdered: (block) => isOrdered(kind, block),
    isIndivisible: isLevel,
    isTie: isPlaceKey,
  });
  const settled = settleRepeats(configs, merged);
  const { text, clashes } = kind === 'cfg' ? joinMissions(configs, settled) : settled;
  return { text, disputes: clashes.map(conflictOf) };
}

function mergeWholeLines(texts: Versions<string>, path: string): MergedText {
  const configs = mapVersions(texts, (text) => configFrom(path, text));
  const { base, earlier, later } = configs;
  if ([base, earlier, later].some(({ properties }) => isTooDeep(properties))) return mergeByLines(texts);
  const isInStep = (side: ConfigFile): boolean =>
    newSlips(base, side).length + newSlips(side, base).length === 0;
  if (isInStep(earlier) && isInStep(later)) return mergeByKeys(configs);

  // Making or correcting one slip changes every key after it, so the lines say better what was meant.
  const byLines = mergeByLines(texts);
  const byKeys = byLines.disputes.length > 0 ? mergeByKeys(configs) : undefined;
  return byKeys?.disputes.length === 0 ? byKeys : byLines;
}

export const mergeConfigs = textMerge((texts, path) => {
  const isEnded = (text: string): boolean => text === '' || text.endsWith('\n');
  const ended = mapVersions(texts, (text) => (isEnded(text) ? text : `${text}\n`));
  const { text, disputes } = mergeWholeLines(ended, path);
  return { text: changedOf(mapVersions(texts, isEnded)) ? text : text.replace(/\n$/, ''), disputes };
});
