import type { Page } from '@playwright/test';

/** Runs in the page. */
function findOverflow(width: number): string[] {
  const SLACK = 2;
  const CONTROLS = 'button, input, select, textarea';
  const faults = new Set<string>();

  /** Says how a box that belongs to `element` is cut off, if it is. */
  function cutOff(element: Element, box: DOMRect, isText: boolean): string | undefined {
    // A line's box is taller than its letters.
    const slackY = isText ? box.height / 3 : SLACK;
    let [followX, followY] = [true, true];
    for (
      let outer = isText ? element : element.parentElement;
      outer !== document.body;
      outer = outer.parentElement
    ) {
      const style = getComputedStyle(outer);
      const edge = outer.getBoundingClientRect();
      // Meant for screen readers only.
      if (style.clipPath === 'inset(50%)' || style.opacity === '0') return undefined;
      // An ellipsis or a fade says that there is more.
      if (style.textOverflow === 'ellipsis') followX = false;
      if (style.webkitLineClamp !== 'none' || style.maskImage !== 'none') followY = false;
      const scrolls = /auto|scroll/.test(style.overflowX);
      // A strip or a table may scroll sideways. A sheet, or anything else that scrolls both ways, may not.
      const isStrip =
        outer.scrollHeight <= outer.clientHeight + SLACK && !outer.matches('dialog > *, dialog > * > *');
      if (scrolls && (isStrip || outer.contains(element.closest('table')))) followX = false;
      if (/auto|scroll/.test(style.overflowY)) followY = false;

      const bounds =
        style.overflowX !== 'visible' || (isText && outer.matches('.button') && outer === element);
      if (followX && bounds && (box.left < edge.left - SLACK || box.right > edge.right + SLACK))
        return 'is cut off sideways';
      if (
        followY &&
        style.overflowY !== 'visible' &&
        (box.top < edge.top - slackY || box.bottom > edge.bottom + slackY)
      )
        return 'is cut off above or below';
      if (outer.matches('dialog, :popover-open')) break;
    }
    return followX && (box.left < -SLACK || box.right > width + SLACK)
      ? 'sticks out of the screen'
      : undefined;
  }

  function boxesOfText(element: Element): DOMRect[] {
    return [...element.childNodes].flatMap((node) => {
      if (!(node instanceof Text) || !node.data.trim()) return [];
      const range = document.createRange();
      range.selectNodeContents(node);
      return [...range.getClientRects()].filter((box) => box.width > 0);
    });
  }

  function linesOverlap(element: Element, lines: DOMRect[]): boolean {
    const { lineHeight, fontSize } = getComputedStyle(element);
    return (
      lines.some(({ top }) => top !== lines[0].top) && parseFloat(lineHeight) < 0.9 * parseFloat(fontSize)
    );
  }

  const { scrollWidth } = document.documentElement;
  if (scrollWidth > width) faults.add(`The page is ${scrollWidth}px wide`);
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  for (const element of scope.querySelectorAll('*')) {
    // A drawing is scaled to fit, and a map is panned.
    if (element.closest('svg, select *') || !element.checkVisibility({ visibilityProperty: true })) continue;
    const lines = boxesOfText(element);
    const fault = [
      ...lines.map((box) => cutOff(element, box, true)),
      linesOverlap(element, lines) && 'has lines that overlap',
      element.matches(CONTROLS) && cutOff(element, element.getBoundingClientRect(), false),
    ].find(Boolean);
    const words = (element.textContent.trim() || element.ariaLabel || '').slice(0, 40);
    if (fault) faults.add(`<${element.localName} class="${element.className}"> “${words}” ${fault}`);
  }
  return [...faults];
}

/** Lists the text and controls that stick out or are cut off, in the topmost sheet or else the page. */
export function overflowOn(page: Page): Promise<string[]> {
  // A phone widens its layout to fit what sticks out, so the page can't be asked for its width.
  return page.evaluate(findOverflow, page.viewportSize().width);
}
