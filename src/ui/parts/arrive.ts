/** Does for a screen's heading what a page load would: starts at the top, and tells a screen reader. */
export function arrive(heading: HTMLElement): void {
  scrollTo(0, 0);
  heading.tabIndex = -1;
  if (document.activeElement === document.body) heading.focus({ preventScroll: true });
}
