import { Gauge } from '@lucide/svelte';
import { onSource } from '../../../commands/command';
import { tracksIn } from '../track-list';

export const gameDifficulty = onSource({
  id: 'game-difficulty',
  title: 'Difficulty for the whole game…',
  shortTitle: 'Whole game…',
  icon: Gauge,
  when: ({ tree }) => tracksIn(tree).length > 0,
  run: (workspace, app) => app.dialogs.open(import('./DifficultyDialog.svelte'), { workspace }),
});
