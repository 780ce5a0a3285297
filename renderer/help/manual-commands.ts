import { CircleQuestionMark, Info } from '@lucide/svelte';
import { CONTENTS } from '../../core/manual/links';
import type { Command } from '../commands/command';

export const showManual: Command = {
  id: 'show-manual',
  title: 'Manual',
  icon: CircleQuestionMark,
  run: (app) => app.manual.show({ link: CONTENTS }),
};

export const searchManual: Command = {
  id: 'search-manual',
  title: 'Search the manual',
  keys: ['Shift+F1'],
  run: (app) => app.manual.show({ query: '' }),
};

/** Editors, comparisons and views name their pages in `data-manual`. The focus decides, and else the editor area. */
function pageInFront(): string {
  const part =
    document.activeElement?.closest<HTMLElement>('[data-manual]') ??
    document.querySelector<HTMLElement>(
      '[data-focused-side] [data-manual], [aria-label=Comparison][data-manual]',
    ) ??
    document.querySelector<HTMLElement>('[data-manual]');
  return part?.dataset.manual ?? CONTENTS;
}

export const showHelp: Command = {
  id: 'show-help',
  title: 'Help on this editor',

  keys: ['F1'],
  run: (app) => app.manual.show({ link: pageInFront() }),
};

export const showAbout: Command = {
  id: 'show-about',
  title: 'About Brickyard',
  icon: Info,
  run: async (app) =>
    app.dialogs.open(import('./AboutDialog.svelte'), { about: await app.client.call('about', {}) }),
};
