import { expect } from '@playwright/test';
import { MapPage } from './map-page';

/** A level's map, on which places are given as cells: column and row. */
export class LevelPage extends MapPage {
  /** The map must be fitted to its view, as it is when it opens. `size` is the level's, as stored. */
  constructor(
    app,
    public size: number[],
    private margin = 22,
  ) {
    super(app);
  }

  get verdict() {
    return this.app.page.getByRole('group', { name: 'Can it be won?' });
  }

  async choose(paint: string): Promise<void> {
    await this.app.inspector.getByRole('button', { name: paint, exact: true }).click();
  }

  async expectCell(cell: number[], text: string | RegExp): Promise<void> {
    const [[x, y]] = await this.onScreen([cell]);
    await this.app.page.mouse.move(x, y);
    await expect(this.app.statusBar).toContainText(`${cell[0]}, ${cell[1]}: `);
    await expect(this.app.statusBar).toContainText(text);
  }

  override async onScreen(cells) {
    await expect(this.map).toHaveAttribute('data-drawn');
    const { x, y, width, height } = await this.map.boundingBox();
    const [columns, rows] = this.size.map((side) => side - 1);
    const scale = Math.min((width - 2 * this.margin) / columns, (height - 2 * this.margin) / rows);
    return cells.map(([column, row]) => [
      x + width / 2 + (column + 0.5 - columns / 2) * scale,
      y + height / 2 + (row + 0.5 - rows / 2) * scale,
    ]);
  }
}
