<script lang="ts">
  import type { About } from '../../core/api';
  import { GAMES } from '../../core/games';
  import { listOf } from '../../core/units';
  import Modal from '../ui/Modal.svelte';
  import logo from '../ui/theme/logo.svg';

  const { about, onclose }: { about: About; onclose: () => void } = $props();
  const games = listOf(
    GAMES.map(({ title }) => title),
    'and',
  );
</script>

<Modal title="About Brickyard" {onclose}>
  <div class="hstack">
    <img src={logo} alt="" width="48" height="48" />
    <p class="selectable">
      <strong>Brickyard {about.version}</strong><br />
      <span class="muted">{about.host}<br />{about.system}</span>
    </p>
  </div>
  <p>
    A workbench for modders of {games}. It is free software, under the MIT licence, and sends nothing
    anywhere.
  </p>
  <p class="muted">
    It is not affiliated with, or endorsed by, the makers or owners of these games. Their names are their
    trademarks.
  </p>
</Modal>

<style>
  div {
    gap: 14px;
  }
</style>
