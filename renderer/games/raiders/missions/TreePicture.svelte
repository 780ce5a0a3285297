<script lang="ts">
  // One screen of the menu. Missions are buttons over an SVG of their links.
  import { LockOpen } from '@lucide/svelte';
  import { SCREEN_HEIGHTS, SCREEN_WIDTH } from '../../../../core/games/raiders/menu/icon-places';
  import { type IconPosition, SCREENS } from '../../../../core/games/raiders/menu/menu-tree';
  import {
    BOX,
    type Box,
    boxAt,
    centreOf,
    keptOnScreen,
    pictureOf,
  } from '../../../../core/games/raiders/menu/tree-picture';
  import { Gestures } from '../../../editors/gestures';
  import { nudgeOf } from '../../../scene/nudge';
  import SeverityIcon from '../../../ui/SeverityIcon.svelte';
  import type { TreeSession } from './tree-session.svelte';

  interface Drag {
    readonly box: Box;
    readonly isLink: boolean;
    readonly start: IconPosition;
    /** Undefined until the pointer has moved further than a click does. */
    readonly pointer?: IconPosition;
  }

  const CLICK_DISTANCE = 4;

  const { session }: { session: TreeSession } = $props();
  const gestures = new Gestures();

  let scroller = $state<HTMLElement>();
  let sheet = $state<HTMLElement>();
  let drag = $state.raw<Drag>();

  const screen = $derived(session.screen);
  const moved = $derived.by(() => {
    if (!drag?.pointer || drag.isLink) return undefined;
    const { box, start, pointer } = drag;
    const to = { x: box.x + pointer.x - start.x, y: box.y + pointer.y - start.y };
    return { name: box.level.name, ...keptOnScreen(screen, box, to) };
  });
  const { boxes, arrows, width, height } = $derived(pictureOf(session.menu[screen], moved));
  const target = $derived(drag?.isLink && drag.pointer ? boxAt(boxes, drag.pointer) : undefined);
  const selected = $derived(boxes.find(({ level }) => level.name === session.selectedName));
  const problems = $derived(Map.groupBy(session.findings, ({ level }) => level));

  function positionOf({ clientX, clientY }: PointerEvent): IconPosition {
    const { left = 0, top = 0 } = sheet?.getBoundingClientRect() ?? {};
    return { x: clientX - left, y: clientY - top };
  }

  function grab(event: PointerEvent & { currentTarget: HTMLElement }, box: Box): void {
    if (event.button !== 0) return;
    const isOnHandle = event.target instanceof Element && event.target.matches('.handle');
    event.currentTarget.setPointerCapture(event.pointerId);
    drag = { box, isLink: isOnHandle || event.shiftKey, start: positionOf(event) };
  }

  function follow(event: PointerEvent): void {
    const pointer = positionOf(event);
    if (
      drag &&
      (drag.pointer || Math.hypot(pointer.x - drag.start.x, pointer.y - drag.start.y) > CLICK_DISTANCE)
    )
      drag = { ...drag, pointer };
  }

  function drop(): void {
    const [from, to, place] = [drag?.box.level.name, target?.level.name, moved];
    drag = undefined;
    if (place) session.move(place.name, place);
    else if (from !== undefined && to !== undefined && to !== from) session.link(from, to);
  }

  function press(event: KeyboardEvent): void {
    const [{ selectedReference }, name] = [session, selected?.level.name];
    const nudge = nudgeOf(event, { plain: 10, large: 50, small: 1 });
    if (event.ctrlKey || event.metaKey) return;
    if (event.key === 'Escape' && drag) drag = undefined;
    else if (event.key === 'Escape') session.select(undefined);
    else if (!selected || name === undefined || drag) return;
    else if (event.key === 'Enter') session.open(name);
    else if (event.key === 'Delete') {
      if (selectedReference === undefined) session.takeOff(name);
      else session.unlink(name, selectedReference);
      scroller?.focus({ preventScroll: true });
    } else if (nudge) {
      const to = keptOnScreen(screen, selected, { x: selected.x + nudge[0], y: selected.y - nudge[1] });
      session.move(name, to, gestures.next(name));
    } else return;
    event.preventDefault();
  }

  function deselect({ target: clicked }: MouseEvent): void {
    if (clicked instanceof Element && !clicked.closest('button, .link')) session.select(undefined);
  }

  const selectedPlace = $derived(
    selected && !drag ? `${selected.level.name} ${selected.x} ${selected.y}` : undefined,
  );
  $effect(() => {
    if (selectedPlace !== undefined)
      sheet?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it scrolls, and takes the keys for what is selected in it) -->
<div
  bind:this={scroller}
  class="scroller"
  role="group"
  aria-label="The {SCREENS[screen].title}"
  tabindex="0"
  data-editor-keys
  onkeydown={press}
  onclick={deselect}
>
  <div bind:this={sheet} class="sheet" style:width="{width}px" style:height="{height}px">
    <svg {width} {height} aria-hidden="true">
      <marker
        id="tree-arrow"
        viewBox="0 0 10 10"
        refX="9"
        refY="5"
        markerWidth="9"
        markerHeight="9"
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M0 0L10 5L0 10z" fill="context-stroke" />
      </marker>
      <rect width={SCREEN_WIDTH} height={SCREEN_HEIGHTS[screen]} rx="6" />
      {#each arrows as { link, path }, index (index)}
        <g
          class={['link', { idle: !link.unlocks, selected: session.isSelected(link) }]}
          role="presentation"
          data-link="{link.from.name} {link.to?.level.name}"
          onclick={() => session.select(link.from.name, link.reference)}
        >
          <path class="reach" d={path} />
          <path class="line" d={path} />
        </g>
      {/each}
      {#if drag?.isLink && drag.pointer}
        {const from = $derived(centreOf(drag.box))}
        <g class="selected"><path class="line" d="M{from.x} {from.y}L{drag.pointer.x} {drag.pointer.y}" /></g>
      {/if}
    </svg>
    {#each boxes as box (box.level.name)}
      {const { name, title } = $derived(box.level)}
      {const problem = $derived(problems.get(name)?.[0]?.problem)}
      <button
        type="button"
        class={{ target: target?.level === box.level, dragged: moved?.name === name }}
        style:translate="{box.x}px {box.y}px"
        style:width="{BOX.width}px"
        style:height="{BOX.height}px"
        title={[title, name, problem?.message].filter(Boolean).join('\n')}
        aria-current={name === session.selectedName && session.selectedReference === undefined}
        onfocus={() => session.select(name)}
        onclick={() => session.select(name)}
        ondblclick={() => session.open(name)}
        onpointerdown={(event) => grab(event, box)}
        onpointermove={follow}
        onpointerup={drop}
        onpointercancel={() => (drag = undefined)}
      >
        <span class="title">{title}</span>
        <span class="name truncate">{name}</span>
        <span class="badges">
          {#if box.isOpen}<LockOpen size={13} role="img" aria-label="Open from the start" />{/if}
          {#if problem}<SeverityIcon severity={problem.severity} />{/if}
        </span>
        <span class="handle" title="Drag to another mission to link them"></span>
      </button>
    {/each}
  </div>
</div>

<style>
  .scroller {
    flex: 1;
    min-height: 0;
    padding: 12px;
    overflow: auto;
    outline: none;
    background: var(--surface-frame);
    scroll-padding: 16px;
  }

  .scroller:focus-visible rect {
    stroke: var(--accent);
  }

  .sheet {
    position: relative;
    margin: 0 auto;
  }

  .sheet > svg {
    position: absolute;
    overflow: visible;
    color: var(--text-muted);
  }

  rect {
    fill: var(--surface);
    stroke: var(--border);
  }

  .link {
    cursor: pointer;
  }

  .reach {
    fill: none;
    stroke: transparent;
    stroke-width: 14;
  }

  .line {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    marker-end: url(#tree-arrow);
  }

  .idle .line {
    stroke-width: 1;
    stroke-dasharray: 4 4;
  }

  .link:hover,
  .selected {
    color: var(--accent);
  }

  .selected .line {
    stroke-width: 3;
  }

  button {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    padding: 0 4px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--surface-raised);
    font-size: 11px;
    line-height: 13px;
    text-align: center;
    cursor: grab;
    touch-action: none;
  }

  button:is([aria-current='true'], .target) {
    z-index: 1;
    border-color: var(--accent);
    outline: 1px solid var(--accent);
    outline-offset: 0;
  }

  .dragged {
    box-shadow: var(--shadow);
    cursor: grabbing;
  }

  .title {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
    font-weight: 600;
  }

  .name {
    color: var(--text-muted);
    font-size: 10px;
  }

  .badges {
    position: absolute;
    top: -9px;
    right: -6px;
    display: flex;
    align-items: center;
    border-radius: 8px;
    background: var(--surface);
    color: var(--added);
  }

  .handle {
    position: absolute;
    bottom: -11px;
    left: calc(50% - 10px);
    width: 20px;
    height: 20px;
    background: radial-gradient(circle, var(--border-strong) 4px, transparent 5px);
    cursor: crosshair;
  }

  button:is(:hover, [aria-current='true']) .handle {
    background: radial-gradient(circle, var(--accent) 5px, transparent 6px);
  }
</style>
