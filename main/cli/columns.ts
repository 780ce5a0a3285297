const GAP = 2;

/** Labels and their values, with the values lined up clear of the longest label. */
export function labelled(rows: readonly (readonly [label: string, value: string])[], minWidth = 0): string[] {
  const width = rows.reduce((widest, [label]) => Math.max(widest, label.length + GAP), minWidth);
  return rows.map(([label, value]) => label.padEnd(width) + value);
}
