import type { Attachment } from 'svelte/attachments';

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Left and Right move among a chart's buttons, so that the chart is one stop for Tab. */
export const arrowKeys: Attachment<HTMLElement> = (chart) => {
  function move(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step === undefined) return;
    const buttons = [...chart.querySelectorAll<HTMLElement>('button:enabled')];
    buttons[buttons.findIndex((button) => button === event.target) + step]?.focus();
    event.preventDefault();
    event.stopPropagation();
  }
  chart.addEventListener('keydown', move);
  return () => chart.removeEventListener('keydown', move);
};
