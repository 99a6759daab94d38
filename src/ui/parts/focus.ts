export function takeFocus(element: HTMLElement): void {
  element.focus({ preventScroll: true });
}
