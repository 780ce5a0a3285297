// The syntax of `Lego.cfg` and of object lists: tokens that pair up as key and value, whatever the lines.
import { memoizeParser } from '../../files';
import { decodeGameText } from '../../text/text';

export interface Property {
  readonly key: string;
  readonly value: string;
  /** Empty unless the value is `{`. */
  readonly children: Property[];
}

const GAME_NAME = 'legorr';

/** Parsing never fails, as in the game. The game does not treat `//` as a comment, so neither does this. */
export const parseConfig = memoizeParser((bytes: Uint8Array): Property[] => {
  const tokens = decodeGameText(bytes)
    .text.replace(/;.*/g, '')
    .split(/[ \t\n]+/);
  const top: Property[] = [];
  const open = [top];
  let key: string | undefined;
  for (const token of tokens.filter(Boolean)) {
    if (token === '}') {
      if (open.length > 1) open.pop();
      key = undefined;
    } else if (key === undefined) {
      key = token;
    } else {
      const property = { key, value: token, children: [] };
      open.at(-1)?.push(property);
      if (token === '{') open.push(property.children);
      key = undefined;
    }
  }
  return top;
});

function matches(properties: readonly Property[], [key, ...rest]: readonly string[]): Property[] {
  const found = properties.filter((property) => property.key.toLowerCase() === key?.toLowerCase());
  return rest.length === 0 ? found : found.flatMap(({ children }) => matches(children, rest));
}

export const valueIn = ({ children }: Property, key: string): string | undefined =>
  matches(children, [key])[0]?.value;

/** Returns every property at a path, in the game's order: those under its exact name, then wildcards, last first. */
export function lookUp(config: readonly Property[], ...path: string[]): Property[] {
  const under = (roots: readonly Property[]): Property[] =>
    roots.flatMap(({ children }) => matches(children, path));
  const wildcards = config.filter(
    ({ key }) => key.includes('*') && GAME_NAME.startsWith(key.toLowerCase().split('*')[0] ?? ''),
  );
  return [...under(matches(config, [GAME_NAME])), ...under(wildcards).reverse()];
}
