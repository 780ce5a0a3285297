export interface Toast {
  readonly text: string;
  readonly action?: { readonly label: string; run(): unknown };
}

const SHOWN_MS = 5000;

/** Only the latest shows, so that its Undo can never mean an older step. */
export class Toasts {
  current = $state.raw<Toast>();

  show(toast: Toast): void {
    this.current = toast;
    setTimeout(() => this.dismiss(toast), toast.action ? 2 * SHOWN_MS : SHOWN_MS);
  }

  dismiss(toast = this.current): void {
    if (toast === this.current) this.current = undefined;
  }
}
