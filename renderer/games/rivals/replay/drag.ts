/** Follows a press of the pointer until it ends. `move` is told of the press too. Escape calls it off. */
export function trackPointer(
  press: PointerEvent,
  move: (event: PointerEvent) => void,
  end?: (isDone: boolean) => void,
): void {
  if (!(press.currentTarget instanceof HTMLElement)) return;
  const listening = new AbortController();
  const { signal } = listening;
  function finish(isDone: boolean): void {
    listening.abort();
    end?.(isDone);
  }
  press.currentTarget.setPointerCapture(press.pointerId);
  press.currentTarget.addEventListener('pointermove', move, { signal });
  press.currentTarget.addEventListener('pointerup', () => finish(true), { signal });
  press.currentTarget.addEventListener('pointercancel', () => finish(false), { signal });
  addEventListener('keydown', ({ key }) => key === 'Escape' && finish(false), { signal });
  move(press);
}
