import table from './functions.json' with { type: 'json' };

export interface NerpFunction {
  readonly id: number;
  readonly name: string;
  readonly params: readonly string[];
  /** A getter gives a value and always runs. An action runs only on a true condition. */
  readonly returns: boolean;
  readonly description: string;
  /** Keys of the world's state. A key with `[]` holds a value for each block pointer. */
  readonly reads: readonly string[];
  readonly writes: readonly string[];
  /** How the simulation runs the function, unless `behaviours.ts` has special code for it. */
  readonly op: string | null;
  readonly bugs: readonly string[];
}

export const FUNCTIONS: readonly NerpFunction[] = table.functions;

export const INITIAL_STATE: Readonly<
  Record<string, { readonly initial: number; readonly description: string }>
> = table.state;

export const STOP = 0;

/** The table's end marker, which the game skips. Higher ids read outside the table. */
export const END_MARKER = FUNCTIONS.length;

const BY_NAME = new Map(FUNCTIONS.map((each) => [each.name.toLowerCase(), each]));

export const functionNamed = (name: string): NerpFunction | undefined => BY_NAME.get(name.toLowerCase());

export const takesBlockPointer = ({ params }: NerpFunction): boolean => params[0] === 'blockPointer';

export const signatureOf = ({ name, params }: NerpFunction): string => [name, ...params].join(' ');

/** Finds the functions whose signature, description or known bugs contain every word of the query. */
export function searchFunctions(query: string): NerpFunction[] {
  const words = query.toLowerCase().split(/\s+/);
  return FUNCTIONS.filter((each) => {
    const text = [signatureOf(each), each.description, ...each.bugs].join(' ').toLowerCase();
    return words.every((word) => text.includes(word));
  });
}
