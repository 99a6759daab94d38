/** Calls back now, and whenever a phone's keyboard may have moved. Gives the function that stops it. */
function watchViewport(fit: (top: number, height: number) => void): () => void {
  const viewport = window.visualViewport;
  function update(): void {
    // A page that is zoomed in has a small viewport too, and keeps its size.
    if (viewport && viewport.scale <= 1.01) fit(viewport.offsetTop, viewport.height);
    else fit(0, document.documentElement.clientHeight);
  }
  update();
  viewport?.addEventListener('resize', update);
  viewport?.addEventListener('scroll', update);
  return () => {
    viewport?.removeEventListener('resize', update);
    viewport?.removeEventListener('scroll', update);
  };
}

/** Safari lays the keyboard over the page without resizing it, so what fills the screen follows the visual viewport. */
export function avoidKeyboard(screen: HTMLElement): () => void {
  return watchViewport((top, height) => {
    screen.style.top = `${top}px`;
    screen.style.height = `${height}px`;
  });
}

/**
 * Floats a panel just above the keyboard while it has the focus and its own place is out of sight. As a popover it
 * escapes whatever clips it, and keeps the focus. Its parent holds the place meanwhile.
 */
export function floatOverKeyboard(panel: HTMLElement): () => void {
  const place = panel.parentElement ?? panel;

  function float(on: boolean): void {
    if (on === (panel.popover !== null)) return;
    place.style.minHeight = on ? `${place.offsetHeight}px` : '';
    panel.popover = on ? 'manual' : null;
    if (on) panel.showPopover();
  }

  let inSight = true;
  const update = (): void => float(!inSight && panel.matches(':focus-within'));
  const observer = new IntersectionObserver(
    (entries) => {
      inSight = (entries.at(-1)?.intersectionRatio ?? 1) >= 0.98;
      update();
    },
    { threshold: 0.98 },
  );
  observer.observe(place);
  // The focus is nowhere while it moves from the field to its button.
  const afterFocus = (): void => void requestAnimationFrame(update);
  panel.addEventListener('focusin', afterFocus);
  panel.addEventListener('focusout', afterFocus);
  const stop = watchViewport((top, height) => {
    panel.style.setProperty('--keyboard-top', `${top + height}px`);
    panel.style.setProperty('--room', `${height}px`);
  });
  return () => {
    stop();
    observer.disconnect();
    panel.removeEventListener('focusin', afterFocus);
    panel.removeEventListener('focusout', afterFocus);
  };
}
