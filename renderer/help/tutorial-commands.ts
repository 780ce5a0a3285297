import { GraduationCap } from '@lucide/svelte';
import { gameNamed } from '../../core/registry/installs';
import { type Command, onSource } from '../commands/command';
import { NOT_OPENED } from '../commands/source';
import { GAMES } from '../games';
import type { App } from '../state/app.svelte';
import type { Tutorial } from './tutorial';

export const TUTORIALS = GAMES.flatMap(({ id, tutorials }) =>
  tutorials.map((tutorial) => ({ tutorial, game: gameNamed(id)?.title ?? '' })),
);

export const startTutorial = (app: App, tutorial: Tutorial): Promise<void> =>
  app.attempt(NOT_OPENED, async () => {
    await app.client.enqueue('openDemo', {});
    await app.waitForEvents();
    const { workspace } = app;
    if (!workspace) return;
    app.page = undefined;
    workspace.guide = { tutorial, step: 0 };
    if (typeof tutorial.start === 'string') workspace.openFile(tutorial.start);
    else await tutorial.start(workspace, app);
  });

export const showTutorials: Command = {
  id: 'show-tutorials',
  title: 'Tutorials…',
  icon: GraduationCap,
  run(app) {
    const choices = TUTORIALS.map(({ tutorial, game }) => ({
      label: tutorial.title,
      detail: game,
      icon: tutorial.icon,
      run: () => startTutorial(app, tutorial),
    }));
    app.dialogs.show({ kind: 'choice', title: 'Start which tutorial?', choices });
  },
};

/** After the last step, this offers the other tutorials. */
export const nextStep = onSource({
  id: 'next-step',
  title: 'Next step of the tutorial',
  keys: ['F4'],
  when: ({ guide }) => guide !== undefined,
  run(workspace, app) {
    const { tutorial, step = 0 } = workspace.guide ?? {};
    const hasMore = tutorial !== undefined && step + 1 < tutorial.steps.length;
    workspace.guide = hasMore ? { tutorial, step: step + 1 } : undefined;
    if (!hasMore) showTutorials.run(app);
    else if (app.page === undefined) workspace.wantsEditorFocus = true;
  },
});
