<script lang="ts">
  import { useApp } from '../state/app.svelte';
  import Modal from '../ui/Modal.svelte';

  const { report, onclose }: { report: string; onclose: () => void } = $props();
  const app = useApp();

  function copy(): void {
    onclose();
    void app.attempt('The report was not copied', async () => {
      await navigator.clipboard.writeText(report);
      app.toasts.show({ text: 'Copied the report.' });
    });
  }
</script>

<Modal title="Log and report" width={760} action="Copy the report" isOptional {onclose} onsubmit={copy}>
  <p class="muted">Paste this where you ask for help. It names files, and Brickyard sends it nowhere.</p>
  <textarea aria-label="Report" rows="16" readonly value={report}></textarea>
</Modal>

<style>
  textarea {
    font: 11.5px/1.5 var(--font-mono);
  }
</style>
