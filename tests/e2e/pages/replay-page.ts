import { expect, type Locator } from '@playwright/test';
import type { WorkbenchPage } from './workbench-page';

/** The replay editor. */
export class ReplayPage {
  readonly roll: Locator;
  readonly frame: Locator;

  constructor(readonly app: WorkbenchPage) {
    this.roll = app.page.getByRole('application', { name: 'Inputs over time' });
    this.frame = app.page.getByRole('button', { name: /^Frame \d+/ });
  }

  controller(slot: number): Locator {
    return this.app.page.getByRole('group', { name: `Player ${slot}: ` });
  }

  /** It also zooms in, to five pixels for each frame. */
  async goTo(typed: string): Promise<void> {
    await this.frame.click();
    await this.app.answer(typed);
    await expect(this.app.dialog).toHaveCount(0);
    await this.roll.focus();
  }

  /** Along one of the first player's lanes, between frames that are counted from the playhead. */
  async drag(lane: string, from: number, to: number): Promise<void> {
    const { page } = this.app;
    const { y, height } = await page
      .locator('.roll li', { hasText: new RegExp(`^${lane}$`) })
      .first()
      .boundingBox();
    const { x, width } = await page.locator('.lanes .playhead').boundingBox();
    await page.mouse.move(x + (from + 0.5) * width, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + (to + 0.5) * width, y + height / 2, { steps: 3 });
    await page.mouse.up();
  }
}
