// The ways to group matches. They are apart from the code, since every `replay` command loads them for its help.
export const PERIODS = ['match', 'day', 'week', 'month', 'year'] as const;
export const GROUPINGS = ['opponent', 'character', 'matchup', 'stage', 'set', ...PERIODS] as const;

export type Period = (typeof PERIODS)[number];
export type Grouping = (typeof GROUPINGS)[number];

export const isPeriod = (by: Grouping): by is Period => PERIODS.some((period) => period === by);
