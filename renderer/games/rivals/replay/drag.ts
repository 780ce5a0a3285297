/** Tracks a drag until the pointer is released. `move` is also called for the initial press. Escape cancels the drag. */
export function trackPointer(
  press: PointerEvent,
  move: (event: PointerEvent) => void,
  end?: (isDone: boolean) => void,
): void {
  if (!(press.currentTarget instanceof HTMLElement)) return;
  const controller = new AbortController();
  const { signal } = controller;
  function finish(isDone: boolean): void {
    controller.abort();
    end?.(isDone);
  }
  press.currentTarget.setPointerCapture(press.pointerId);
  press.currentTarget.addEventListener('pointermove', move, { signal });
  press.currentTarget.addEventListener('pointerup', () => finish(true), { signal });
  press.currentTarget.addEventListener('pointercancel', () => finish(false), { signal });
  addEventListener('keydown', ({ key }) => key === 'Escape' && finish(false), { signal });
  move(press);
}
