// One short task for each game, on the demo's files.
import { Flag, Gamepad2, type LucideIcon, Pickaxe, Waypoints } from '@lucide/svelte';
import { onSource } from '../commands/command';
import type { App } from '../state/app.svelte';

export interface DemoTask {
  readonly game: string;
  readonly title: string;
  readonly icon: LucideIcon;
  readonly path: string;
  readonly steps: readonly string[];
}

export interface Guiding {
  readonly task: DemoTask;
  readonly step: number;
}

export const DEMO_TASKS: readonly DemoTask[] = [
  {
    game: 'LEGO Racers',
    title: 'Give the boss a shortcut',
    icon: Flag,
    path: 'LEGO.JAM/GAMEDATA/KILN/R1_F_0.RRB',
    steps: [
      'Press Space to watch the race, and again to stop it. The orange line is the boss.',
      'Press R, and draw from that line at gate 2, through the brown shortcut, and back on to it at gate 5. The lap times fall.',
      'Choose Apply to write it into LEGO.JAM. Restore original puts the old file back, and keeps your edit here.',
    ],
  },
  {
    game: 'LEGO Rock Raiders',
    title: 'Win a mission in the debugger',
    icon: Pickaxe,
    path: 'Data/Levels/ClayPit/ClayPit.nrn',
    steps: [
      'Press F5 to run the script.',
      'Under the script, dig the wall by setting GetTutorialBlockIsGround(1) to 8. Then set GetCrystalsCurrentlyStored to 3.',
      'Drag the timeline back. Each line says why it fired, or why not.',
    ],
  },
  {
    game: 'Rivals of Aether',
    title: 'Find a wavedash in a replay',
    icon: Gamepad2,
    path: 'Replays/Kiln Cup game 1.roa',
    steps: [
      'Press Space, and watch the controllers.',
      'Choose Attempts on the right, change All to Wavedash, and click one.',
      'Scroll to zoom in, and step through it with the comma and full stop keys.',
    ],
  },
  {
    game: 'Battlefield 2',
    title: 'Give the bots a way in',
    icon: Waypoints,
    path: 'Brick_Quarry/server.zip/AIPathFinding/Infantry.qtr',
    steps: [
      'Press R, and click the Kiln flag and then the Yard. The bots go the long way round.',
      "Press E, click an edge on each side of the yard's west wall, and choose Bridge.",
      'Press R to see the new route. Apply writes the rebuilt mesh into server.zip.',
    ],
  },
];

export async function startTask(app: App, task: DemoTask): Promise<void> {
  await app.client.inTurn('openDemo', {});
  await app.caughtUp();
  if (!app.workspace) return;
  app.workspace.openFile(task.path);
  app.workspace.guide = { task, step: 0 };
}

/** After the last, it closes the task's file, which brings the list of tasks back. */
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
