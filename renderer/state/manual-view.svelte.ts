/** A link, such as `tracks.md#checks`, the code of a problem, or a search. */
export type ManualPlace = { readonly link: string } | { readonly code: string } | { readonly query: string };

/** Whether the manual is shown, and the places that led to the one in it. */
export class ManualView {
  isOpen = $state(false);
  /** It covers the window, and is not beside the editors. */
  isWide = $state(false);
  /** How far each place was scrolled, for Back. */
  readonly scrolled = new WeakMap<ManualPlace, number>();
  #trail = $state.raw<readonly ManualPlace[]>([]);

  get place(): ManualPlace | undefined {
    return this.#trail.at(-1);
  }

  get canGoBack(): boolean {
    return this.#trail.length > 1;
  }

  /** A search that is still being typed is one place. */
  show(place: ManualPlace): void {
    const { place: last = {} } = this;
    const isSame = ('query' in place && 'query' in last) || JSON.stringify(place) === JSON.stringify(last);
    this.#trail = [...this.#trail.slice(0, isSame ? -1 : undefined), place];
    this.isOpen = true;
  }

  goBack(): void {
    if (this.canGoBack) this.#trail = this.#trail.slice(0, -1);
  }

  close(): void {
    [this.isOpen, this.isWide] = [false, false];
  }
}
