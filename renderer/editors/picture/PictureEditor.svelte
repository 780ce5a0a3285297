<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import type { PictureListing } from '../../../core/formats/picture-codec';
  import { nameOf, parentOf } from '../../../core/paths';
  import { alphaAt, colourAt, cssColour, withTransparentColour } from '../../../core/pictures/picture';
  import CommandButton from '../../commands/CommandButton.svelte';
  import { showPictures } from '../../commands/convert';
  import { edit } from '../../commands/edit';
  import { useApp } from '../../state/app.svelte';
  import { SourceFiles } from '../../state/source-files';
  import { GALLERY } from '../../state/tabs.svelte';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Notice from '../../ui/Notice.svelte';
  import DamageNotice from '../DamageNotice.svelte';
  import type { EditorProps } from '../editor';
  import EditorBar from '../EditorBar.svelte';
  import { watchFiles, LiveFile } from '../live-file.svelte';
  import { codec } from './codec';
  import {
    actualSize,
    convertForGame,
    fit,
    PICTURE,
    replacePictureCopies,
    toggleTransparency,
    zoomIn,
    zoomOut,
  } from './commands';
  import ModelsUsing from './ModelsUsing.svelte';
  import PictureInspector from './PictureInspector.svelte';
  import Pixels from './Pixels.svelte';
  import SameNamedCopies from './SameNamedCopies.svelte';
  import { fitScale, nextZoom } from './zoom';

  const MARGIN = 48;

  const { tab, info, onfail }: EditorProps = $props();
  const app = useApp();
  const workspace = useWorkspace();
  const { path } = untrack(() => tab);
  const { pictureGame } = untrack(() => info);
  const file = new LiveFile(app, path, (bytes) => codec.readIn(pictureGame, path, bytes));
  watchFiles(
    app,
    () => [file],
    (thrown) => onfail(thrown),
  );

  let stage = $state<HTMLElement>();
  let width = $state(0);
  let height = $state(0);
  let zoom = $state<number>();
  let listing = $state.raw<PictureListing>();
  let isTransparent = $state(true);
  let hovered = $state.raw<{ x: number; y: number }>();

  const picture = $derived(file.value);
  const shown = $derived(
    picture && withTransparentColour(picture, isTransparent ? listing?.transparentColour : undefined),
  );
  const scale = $derived(
    zoom ?? (picture ? fitScale(picture, { width: width - MARGIN, height: height - MARGIN }) : 1),
  );
  const objection = $derived(picture?.gameProblems[0]);

  const status = $derived.by(() => {
    if (!picture || !hovered) return '';
    const pixel = hovered.y * picture.width + hovered.x;
    const [index, alpha] = [picture.indexed?.indices[pixel], alphaAt(picture.rgba, pixel)];
    const extra = index === undefined ? (alpha < 255 ? ` · alpha ${alpha}` : '') : ` · index ${index}`;
    return `x ${hovered.x}, y ${hovered.y} · ${cssColour(colourAt(picture.rgba, pixel))}${extra}`;
  });

  /** Zooms around the pointer, or else around the centre. */
  async function zoomBy(isZoomingIn: boolean, around?: MouseEvent): Promise<void> {
    const image = stage?.firstElementChild;
    if (!stage || !image) return;
    const [frame, before] = [stage.getBoundingClientRect(), image.getBoundingClientRect()];
    const [x, y] = around ? [around.clientX, around.clientY] : [frame.x + width / 2, frame.y + height / 2];
    zoom = nextZoom(scale, isZoomingIn);
    await tick();
    const after = image.getBoundingClientRect();
    const growth = after.width / before.width;
    stage.scrollBy(after.x + (x - before.x) * growth - x, after.y + (y - before.y) * growth - y);
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    if (event.deltaY !== 0) void zoomBy(event.deltaY < 0, event);
  }

  function point({ buttons, movementX, movementY, offsetX, offsetY, target }: PointerEvent): void {
    if (buttons !== 0) stage?.scrollBy(-movementX, -movementY);
    const [x, y] = [Math.floor(offsetX / scale), Math.floor(offsetY / scale)];
    const isInside = picture && x >= 0 && y >= 0 && x < picture.width && y < picture.height;
    hovered = target instanceof HTMLCanvasElement && isInside ? { x, y } : undefined;
  }

  const session = PICTURE.offer({
    path,
    get hasTransparentColour() {
      return listing?.transparentColour !== undefined;
    },
    get needsConverting() {
      return objection !== undefined && !picture?.damage;
    },
    zoomBy,
    setZoom: (chosen) => (zoom = chosen),
    toggleTransparency: () => (isTransparent = !isTransparent),
    convertForGame() {
      const from = { name: path, bytes: file.bytes ?? new Uint8Array() };
      return edit(app, { kind: 'import', path, from, keepsAll: true });
    },
  });

  /** The command takes the folder that is selected in the tree, which may be another by now. */
  const showOwnFolder = { ...showPictures, run: () => workspace.openFolder(parentOf(path), GALLERY) };

  $effect(() => {
    void new SourceFiles(app.client, workspace.tree)
      .run((files) => codec.listingOf(files, path))
      .then((found) => (listing = found));
  });

  onMount(() =>
    workspace.registerEditor(tab, {
      status: () => status,
      inspector,
      sessions: new Map([session]),
      focus: () => stage?.focus(),
    }),
  );
</script>

{#snippet inspector()}
  <SameNamedCopies {path} command={replacePictureCopies} />
  {#if picture}
    <PictureInspector {picture} {listing} />
  {/if}
  {#if listing}<ModelsUsing {path} />{/if}
{/snippet}

<EditorBar {path} summary={picture && `${picture.width} × ${picture.height}`}>
  <CommandButton command={zoomOut} />
  <span class="percent">
    <CommandButton
      command={{ ...actualSize, shortTitle: `${Math.round(100 * scale)}%` }}
      look="quiet small"
    />
  </span>
  <CommandButton command={zoomIn} />
  <CommandButton command={fit} />
  {#if listing?.transparentColour !== undefined}
    <CommandButton command={toggleTransparency} isPressed={isTransparent} />
  {/if}
  {#if workspace.source.hasFolders}
    <CommandButton command={showOwnFolder} />
  {/if}
</EditorBar>
<DamageNotice {path} damage={picture?.damage} />
{#if picture?.cutTail}
  <Notice severity="warning" text={picture.cutTail.message} />
{/if}
{#if objection && !picture?.damage}
  {const { severity, message } = $derived(objection)}
  <Notice {severity} text={message}><CommandButton command={convertForGame} look="small" /></Notice>
{/if}
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls and zooms by keys) -->
<div
  class="stage"
  role="group"
  aria-label="Picture"
  tabindex="0"
  data-editor-keys
  bind:this={stage}
  bind:offsetWidth={width}
  bind:offsetHeight={height}
  onwheel={wheel}
  data-scope="canvas"
  onpointermove={point}
  onpointerleave={() => (hovered = undefined)}
>
  {#if shown}
    <Pixels picture={shown} {scale} label={nameOf(path)} />
  {/if}
</div>

<style>
  .stage {
    display: grid;
    flex: 1;
    place-content: safe center;
    min-height: 0;
    padding: 16px;
    overflow: auto;
    outline: none;
  }

  .percent {
    display: grid;
    min-width: 52px;
    font-variant-numeric: tabular-nums;
  }
</style>
