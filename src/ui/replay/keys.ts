import type { Projector } from './projector.svelte';

/** Works the replay from anywhere on its screen, except where a control or a sheet has its own use for the key. */
export function answerKey(event: KeyboardEvent, screen: HTMLElement, projector: Projector): void {
  const { key, target } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!(target instanceof Element) || target.closest('dialog') !== screen.closest('dialog')) return;
  if (target.closest(key === ' ' ? 'button, select, textarea, main input' : 'input, select, textarea, main'))
    return;
  const { step, last } = projector;
  const steps: Record<string, number | undefined> = {
    ArrowLeft: step - 1,
    ArrowRight: step + 1,
    Home: 0,
    End: last,
  };
  const wanted = steps[key];
  if (wanted !== undefined) projector.goTo(wanted);
  else if (key === ' ') projector.toggle();
  else return;
  event.preventDefault();
}
