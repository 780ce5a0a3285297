// Streams JSON that is too long for memory, formatted exactly as `JSON.stringify(value, null, 2)` would.

const INDENT = '  ';

/** An object whose fields are computed in order, so that a field may depend on a list before it. */
export class LazyObject {
  constructor(readonly fields: Iterable<readonly [key: string, value: unknown]>) {}
}

export class LazyList {
  constructor(readonly items: Iterable<unknown>) {}
}

export function* jsonPieces(value: unknown, indent = ''): Generator<string> {
  const inner = indent + INDENT;
  let separator = '';
  if (value instanceof LazyList) {
    yield '[';
    for (const item of value.items) {
      yield `${separator}\n${inner}`;
      yield* jsonPieces(item, inner);
      separator = ',';
    }
    yield separator ? `\n${indent}]` : ']';
  } else if (value instanceof LazyObject) {
    yield '{';
    for (const [key, field] of value.fields) {
      if (field === undefined) continue;
      yield `${separator}\n${inner}${JSON.stringify(key)}: `;
      yield* jsonPieces(field, inner);
      separator = ',';
    }
    yield separator ? `\n${indent}}` : '}';
  } else {
    yield JSON.stringify(value, null, INDENT).replaceAll('\n', `\n${indent}`);
  }
}
