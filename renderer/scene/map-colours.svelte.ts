import { MediaQuery } from 'svelte/reactivity';
import { DARK, type MapColours, LIGHT } from '../../core/drawing/drawing';
import type { App } from '../state/app.svelte';

const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

/** Returns the theme's colours as numbers, since a canvas cannot use CSS variables. */
export function mapColoursOf({ state }: App): MapColours {
  const theme = state?.settings.theme ?? 'system';
  return theme === 'dark' || (theme === 'system' && systemIsDark.current) ? DARK : LIGHT;
}
