import { MediaQuery } from 'svelte/reactivity';
import { DARK, type MapColours, LIGHT } from '../../core/drawing/drawing';
import type { App } from '../state/app.svelte';

const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

/** A canvas cannot use the theme's tokens, so it has their values. */
export function mapColoursOf({ state }: App): MapColours {
  const theme = state?.settings.theme ?? 'system';
  return theme === 'dark' || (theme === 'system' && systemIsDark.current) ? DARK : LIGHT;
}
