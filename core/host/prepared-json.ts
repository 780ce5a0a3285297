// Lets a large answer that is stored as JSON reach the page without being parsed and printed again on the way.

/** Each value's JSON, in pieces, since joining them would copy it all once more. */
const prepared = new WeakMap<object, readonly string[]>();

/**
 * Adds a list whose items are given as valid JSON. They are parsed only if the list is read, as Electron's IPC does
 * and the browser host does not. The other fields must be plain JSON values.
 */
export function withJsonList<Value, Key extends keyof Value & string>(
  fields: Omit<Value, Key>,
  key: Key,
  items: readonly string[],
): Value {
  let parsed: unknown[] | undefined;
  const value = {
    ...fields,
    get [key]() {
      return (parsed ??= items.map((item): unknown => JSON.parse(item)));
    },
  };
  const pieces = [JSON.stringify({ ...fields, [key]: [] }).slice(0, -']}'.length)];
  items.forEach((item, index) => pieces.push(index === 0 ? '' : ',', item));
  pieces.push(']}');
  prepared.set(value, pieces);
  return value as Value;
}

export const preparedJsonOf = (value: unknown): readonly string[] | undefined =>
  typeof value === 'object' && value !== null ? prepared.get(value) : undefined;
