export interface Toast {
  readonly text: string;
  readonly action?: { readonly label: string; run(): unknown };
  /** The toast is hidden once this returns false. */
  readonly isRelevant?: () => boolean;
}

const SHOWN_MS = 5000;

/** Only the latest toast is shown. */
export class Toasts {
  #latest = $state.raw<Toast>();

  get current(): Toast | undefined {
    return this.#latest?.isRelevant?.() === false ? undefined : this.#latest;
  }

  show(toast: Toast): void {
    this.#latest = toast;
    setTimeout(() => this.dismiss(toast), toast.action ? 2 * SHOWN_MS : SHOWN_MS);
  }

  dismiss(toast = this.current): void {
    if (toast === this.#latest) this.#latest = undefined;
  }
}
