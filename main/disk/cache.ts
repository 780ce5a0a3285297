/** Caches the result for each key, even an undefined one. Unlike `memoize` in core, it loads no library. */
export function memoizeByKey<T>(compute: (key: string) => T): (key: string) => T {
  const cache = new Map<string, T>();
  return (key) => {
    if (!cache.has(key)) cache.set(key, compute(key));
    return cache.get(key) as T;
  };
}
