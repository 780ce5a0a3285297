import { expect } from '@playwright/test';
import { MapPage } from './map-page';

export class TrackPage extends MapPage {
  readonly standings = this.app.page.getByRole('table', { name: 'Standings' });

  async open(title: string): Promise<void> {
    await this.app.page.getByRole('button', { name: 'Tracks', exact: true }).click();
    await this.app.page.getByRole('region', { name: 'Tracks' }).getByRole('button', { name: title }).click();
    await expect(this.map).toHaveAttribute('data-drawn');
  }
}
