// Parts of a sound config that the game never reads.
import { type ConfigFile, isBlock, isReadByGame, lookUp, type Property } from '../config';
import { isList, isMainConfig, kindOf, mayBePiece } from './kinds';
import { quoted, type SyntaxFault } from './words';

export function checkTopBlocks({ path, properties }: ConfigFile): SyntaxFault[] {
  const isRead = (top: Property): boolean => isBlock(top) && isReadByGame(top);
  const hasRead = properties.some(isRead);
  if (!hasRead && mayBePiece(path)) return [];
  const fault = { code: 'unread-block', remedy: 'Put the keys in a top block named Lego*.' };
  if (properties.length === 0 && isMainConfig(path))
    return [{ ...fault, severity: 'warning', at: 0, message: 'The file has no keys.' }];
  const unread = properties.filter((top) => !isRead(top) && !/^(?:\/\/|#)/.test(top.key));
  return unread.slice(0, hasRead ? undefined : 1).map((top) => {
    const { key, keyAt: at } = top;
    const isMisspelt = !hasRead && properties.length === 1 && isBlock(top) && /^lego/i.test(key);
    return {
      ...fault,
      severity: hasRead ? 'warning' : 'error',
      at,
      message: `The game never reads ${quoted(key)}: it looks only in top blocks that match its name, LegoRR.`,
      fix: isMisspelt
        ? { label: 'Name it Lego*', from: at, to: at + key.length, insert: 'Lego*' }
        : undefined,
    };
  });
}

/** The copy of a key that the game reads instead of this one. `block` is the path from inside the top block. */
export function overridingCopy(
  { path, properties }: ConfigFile,
  block: readonly string[],
  property: Property,
): Property | undefined {
  if (isBlock(property) || property.key.startsWith('//')) return undefined;
  const copies = lookUp(properties, ...block, property.key);
  if (copies.length < 2 || !copies.includes(property)) return undefined;
  // The event table is read as a list, from the top.
  const [read] = kindOf(path) === 'ptl' ? copies.toSorted((a, b) => a.keyAt - b.keyAt) : copies;
  return read === property ? undefined : read;
}

/** Only repeats within one block that change the value count. `LegoRR` is there to override `Lego*`. */
export function checkRepeats(config: ConfigFile, lineOf: (offset: number) => number): SyntaxFault[] {
  const faults: SyntaxFault[] = [];
  const kind = kindOf(config.path);

  function visit({ children }: Property, block: readonly string[], isFirstRead: boolean): void {
    const read = new Map<string, Property>();
    for (const property of isFirstRead ? children : children.toReversed()) {
      const { key, value, keyAt: at } = property;
      if (isBlock(property)) {
        if (!isList(kind, [...block, key])) visit(property, [...block, key], isFirstRead);
        continue;
      }
      const name = key.toLowerCase();
      const other = read.get(name);
      if (!other) read.set(name, property);
      if (!other || other.value.toLowerCase() === value.toLowerCase() || /^\/\/|^[\d:]+$/.test(key)) continue;
      const message = `${quoted(key)} is set twice in this block, and the game reads ${quoted(other.value)} from line ${lineOf(other.keyAt)}.`;
      faults.push({ severity: 'note', code: 'repeated-key', at, message, remedy: 'Remove one of the two.' });
    }
  }
  for (const top of config.properties.filter(isReadByGame))
    visit(top, [], kind === 'ptl' || !top.key.includes('*'));
  return faults;
}
