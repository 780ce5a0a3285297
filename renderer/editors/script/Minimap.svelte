<script lang="ts">
  import { type Container, Graphics, Text } from 'pixi.js';
  import type { Level } from '../../../core/raiders/level';
  import type { Ground } from '../../../core/raiders/map';
  import Viewport from '../../viewport/Viewport.svelte';

  interface Props {
    level: Level;
    /** The block pointers to light. */
    lit: readonly number[];
  }

  const COLOURS: Record<Ground, number> = {
    'solid rock': 0x2b2733,
    'hard rock': 0x4a4257,
    'loose rock': 0x6a5b70,
    dirt: 0x8a6f5c,
    'ore seam': 0xa86a2c,
    'crystal seam': 0x4fae5e,
    'recharge seam': 0xd9d95a,
    lava: 0xd9481f,
    water: 0x2f78c4,
    floor: 0xcbbfae,
    rubble: 0xa99c88,
    'power path': 0xf2efe6,
    'slug hole': 0x5d7040,
  };
  const [INK, POINTER, LIT] = [0x17181b, 0xffffff, 0xffa23d];

  const { level, lit }: Props = $props();
  // The last column and row are corners only.
  const size = $derived({ width: (level.map?.width ?? 2) - 1, height: (level.map?.height ?? 2) - 1 });
  const litKey = $derived(lit.join());
  const markSize = $derived(Math.max(0.7, Math.max(size.width, size.height) / 26));

  function drawPointers(content: Container, litPointers: readonly number[]): void {
    for (const [pointer, cells] of level.blockPointers?.cells ?? []) {
      const color = litPointers.includes(pointer) ? LIT : POINTER;
      const frames = content.addChild(new Graphics());
      for (const { x, y } of cells) frames.rect(x, y, 1, 1);
      frames.fill({ color, alpha: color === LIT ? 0.95 : 0.3 });
      const style = {
        fontSize: 32,
        fontWeight: '700',
        fill: color,
        stroke: { color: INK, width: 7 },
      } as const;
      const [{ x, y } = { x: 0, y: 0 }] = cells;
      content.addChild(
        new Text({ text: String(pointer), style, anchor: 0.5, x: x + 0.5, y: y + 0.5, scale: markSize / 26 }),
      );
    }
  }

  function draw(content: Container): void {
    const ground = content
      .addChild(new Graphics())
      .rect(0, 0, size.width, size.height)
      .fill(COLOURS['solid rock']);
    const cells = level.map?.cells.filter(({ x, y }) => x < size.width && y < size.height) ?? [];
    for (const { x, y, ground: kind, isHidden } of cells)
      ground.rect(x, y, 1, 1).fill({ color: COLOURS[kind], alpha: isHidden ? 0.45 : 1 });
    for (const { x, y, type, isHidden } of level.objects.filter((each) => !/^tvcamera$/i.test(each.type))) {
      const color = /crystal/i.test(type) ? COLOURS['crystal seam'] : 0x1f6fe0;
      ground
        .circle(x + 0.5, y + 0.5, markSize * 0.35)
        .fill({ color, alpha: isHidden ? 0.5 : 1 })
        .stroke({ color: POINTER, width: markSize * 0.08 });
    }
    drawPointers(content, litKey.split(',').map(Number));
  }
</script>

<div style:aspect-ratio={Math.max(1.2, size.width / size.height)}>
  <Viewport label="Map of {level.title}" {size} {draw} />
</div>
