import type { ThemeName } from '../../design';
import { desert } from './desert';
import { meadow } from './meadow';
import { snow } from './snow';
import type { Prop, Theme } from './theme';

export const THEMES: Readonly<Record<ThemeName, Theme>> = { meadow, desert, snow };

/** Any design may place the props of every theme. */
export const PROPS: ReadonlyMap<string, Prop> = new Map(
  Object.values(THEMES).flatMap(({ props }) => Object.entries(props)),
);
