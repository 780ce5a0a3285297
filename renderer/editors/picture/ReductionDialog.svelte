<script lang="ts">
  import { nameOf } from '../../../core/paths';
  import { hasAlpha, withTransparentColour } from '../../../core/pictures/picture';
  import { formatSize } from '../../../core/units';
  import { useApp } from '../../state/app.svelte';
  import type { Reduction } from '../../state/dialogs.svelte';
  import { SourceFiles } from '../../state/source-files';
  import Modal from '../../ui/Modal.svelte';
  import { codec } from './codec';
  import Pixels from './Pixels.svelte';
  import { fitScale } from './zoom';

  const PREVIEW_SIZE = { width: 320, height: 288 };

  const { reduction, onclose }: { reduction: Reduction; onclose: () => void } = $props();
  const app = useApp();
  const { path } = $derived(reduction);
  const title = $derived(`The new picture has more colours or transparency than ${nameOf(path)} can hold`);

  let keepsAll = $state(false);
  let transparentColour = $state<number>();

  const [reduced, lossless] = $derived([
    codec.readIn(undefined, path, reduction.reduced),
    codec.readIn(undefined, path, reduction.lossless),
  ] as const);
  const options = $derived([
    {
      keeps: false,
      label: reduced.indexed
        ? `Reduce to ${2 ** reduced.bitsPerPixel} colours`
        : `Reduce to ${reduced.bitsPerPixel} bits`,
      picture: reduced,
      detail: `${reduced.bitsPerPixel} bits, like the old one · ${formatSize(reduction.reduced.length)}`,
    },
    {
      keeps: true,
      label: hasAlpha(lossless) ? 'Keep all colours and transparency' : 'Keep all colours',
      picture: lossless,
      detail: `${lossless.bitsPerPixel} bits · ${formatSize(reduction.lossless.length)}`,
    },
  ]);

  function submit(): void {
    reduction.choose(keepsAll);
    onclose();
  }

  $effect(() => {
    const files = app.workspace && new SourceFiles(app.client, app.workspace.tree);
    void files
      ?.run((all) => codec.listingOf(all, path))
      .then((listing) => (transparentColour = listing?.transparentColour));
  });
</script>

<Modal {title} width={760} action="Replace" {onclose} onsubmit={submit}>
  <p class="muted">
    It is {lossless.width} × {lossless.height} pixels. The game reads both forms; the first is the one that the
    file has now.
  </p>
  <div class="options">
    {#each options as { keeps, label, picture, detail } (keeps)}
      {const scale = $derived(fitScale(picture, PREVIEW_SIZE))}
      <label class={{ chosen: keeps === keepsAll }}>
        <span class="frame">
          <Pixels picture={withTransparentColour(picture, transparentColour)} {scale} label="Preview" />
        </span>
        <span>
          <input type="radio" name="depth" value={keeps} data-autofocus bind:group={keepsAll} />
          {label}
        </span>
        <small class="muted">{detail}</small>
      </label>
    {/each}
  </div>
</Modal>

<style>
  .options {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 12px;
    overflow: auto;
  }

  label {
    display: grid;
    justify-items: center;
    padding: 12px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    cursor: pointer;
  }

  .chosen {
    border-color: var(--accent);
    background: var(--selection);
  }

  .frame {
    margin-bottom: 10px;
  }

  input {
    vertical-align: -2px;
  }
</style>
