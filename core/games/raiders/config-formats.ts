// The formats of the files that are in the config's syntax.
import { type ByteSource, readHead } from '../../binary/byte-source';
import type { Facts, Format } from '../../formats/format';
import { textFormat } from '../../formats/text-format';
import { LIMITS } from '../../limits';
import { extensionOf } from '../../paths';
import type { Problem } from '../../problem';
import { decodeText, describeText } from '../../text/text';
import { readWhole } from '../../whole-file';
import { type ConfigFile, isBlock, readConfig, valueAt } from './config';
import { compareConfigs } from './config-language/difference';
import { type ConfigKind, isMainConfig } from './config-language/kinds';
import { entriesAt } from './config-language/scope';
import { checkConfigSyntax } from './config-language/syntax';
import { mergeConfigs } from './config-merge/merge';
import { levelsIn } from './game';

const HEAD_BYTES = 16_384;
const TOP_BLOCK = /^\s*Lego(?:RR|\w*\*)\s*\{/i;
const IN_WAD = /(?:\.wadp?|(?:^|[\\/])LegoRR\d)[\\/]/i;

/** Many games have `.cfg` files, so one counts only by its name, its first block or the archive that it is in. */
function isRaidersConfig(name: string, source: ByteSource): boolean {
  if (isMainConfig(name)) return true;
  const head = decodeText(readHead(source, HEAD_BYTES)).text.replace(/;.*/g, '');
  return TOP_BLOCK.test(head) || (IN_WAD.test(name) && /\s\{\s/.test(head) && !head.includes('='));
}

export function checkConfigFile(name: string, source: ByteSource): Problem[] {
  const bytes = readWhole(name, source, LIMITS.textBytes);
  return checkConfigSyntax(readConfig(name, bytes), bytes);
}

function configFormat(id: ConfigKind, title: string, factsOf: (config: ConfigFile) => Facts): Format {
  return {
    ...textFormat,
    id,
    title,
    editor: 'config',
    largest: LIMITS.textBytes,
    detect: (name, source) =>
      extensionOf(name) === id &&
      (isMainConfig(name) || textFormat.detect(name, source)) &&
      (id !== 'cfg' || isRaidersConfig(name, source)),
    describe(name, source) {
      const bytes = readWhole(name, source, LIMITS.textBytes);
      return { ...factsOf(readConfig(name, bytes)), ...describeText(bytes) };
    },
    check: checkConfigFile,
    compare: compareConfigs,
    merge: mergeConfigs,
  };
}

const blocksAt = (config: ConfigFile, ...path: string[]): number =>
  entriesAt(config, ...path).filter(isBlock).length;

export const CONFIG_FORMATS: readonly Format[] = [
  configFormat('cfg', 'Rock Raiders config', (config) => ({
    levels: levelsIn(config).length,
    units: blocksAt(config, 'Stats'),
  })),
  configFormat('ol', 'Rock Raiders object list', (config) => ({ objects: blocksAt(config) })),
  configFormat('ptl', 'Rock Raiders event table', (config) => ({ events: entriesAt(config).length })),
  configFormat('ae', 'Rock Raiders model description', (config) => {
    const shape = valueAt(config.properties, 'Shape');
    return { activities: entriesAt(config, 'Activities').length, ...(shape !== undefined && { shape }) };
  }),
];
