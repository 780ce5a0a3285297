const PAGE = 12;

/** Returns a list's cursor after a key press, or undefined if the key does not move it. */
export function indexAfter(key: string, index: number, length: number): number | undefined {
  const targets: Record<string, number | undefined> = {
    ArrowDown: index + 1,
    ArrowUp: index - 1,
    PageDown: index + PAGE,
    PageUp: index - PAGE,
    Home: 0,
    End: length - 1,
  };
  const target = targets[key];
  return target === undefined ? undefined : Math.max(0, Math.min(length - 1, target));
}
