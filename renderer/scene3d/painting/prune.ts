/** Disposes of the values whose keys are no longer wanted, and returns whether there were any. */
export function prune<Key, Value>(
  map: Map<Key, Value>,
  wanted: readonly Key[],
  dispose: (value: Value) => void,
): boolean {
  const [kept, { size }] = [new Set(wanted), map];
  for (const [key, value] of map) if (!kept.has(key) && map.delete(key)) dispose(value);
  return map.size < size;
}
