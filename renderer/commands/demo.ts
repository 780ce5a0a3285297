// Guides the user through a game's task on the demo's files.
import type { App } from '../state/app.svelte';
import type { DemoTask } from '../state/workspace.svelte';
import { onSource } from './command';

export async function startTask(app: App, task: DemoTask): Promise<void> {
  await app.client.enqueue('openDemo', {});
  await app.waitForEvents();
  if (!app.workspace) return;
  app.workspace.openFile(task.path);
  app.workspace.guide = { task, step: 0 };
}

/** After the last step, this closes the task's file, which brings the list of tasks back. */
export const nextStep = onSource({
  id: 'next-step',
  title: 'Next step of the demo task',
  keys: ['F4'],
  when: ({ guide }) => guide !== undefined,
  run(workspace) {
    const { task, step = 0 } = workspace.guide ?? {};
    const hasMore = task !== undefined && step + 1 < task.steps.length;
    if (hasMore) workspace.wantsEditorFocus = true;
    else workspace.closeTabs(workspace.tabs.shown.filter(({ path }) => path === task?.path));
    workspace.guide = hasMore ? { task, step: step + 1 } : undefined;
  },
});
