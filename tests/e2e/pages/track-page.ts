import { expect } from '@playwright/test';
import { MapPage } from './map-page';

export class TrackPage extends MapPage {
  readonly standings = this.app.page.getByRole('table', { name: 'Standings' });

  /** Selects a path by its file's name, which is its option's tooltip. */
  async choosePath(name: string): Promise<void> {
    const paths = this.app.page.getByRole('combobox', { name: 'Path', exact: true });
    await paths.selectOption(await paths.getByTitle(`${name}.RRB`).getAttribute('value'));
  }

  async open(title: string): Promise<void> {
    await this.app.page.getByRole('button', { name: 'Tracks', exact: true }).click();
    // A track is listed before its design, which has the same title.
    await this.app.page
      .getByRole('region', { name: 'Tracks' })
      .getByRole('button', { name: title })
      .first()
      .click();
    await expect(this.map).toHaveAttribute('data-drawn');
  }
}
