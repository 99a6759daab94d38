const CONTROLS = 'button, a[href], input, select, textarea, summary, [tabindex]';
const TEXT_FIELDS = 'textarea, input:not([type="radio"], [type="checkbox"], [type="range"])';

type Control = HTMLElement | SVGElement;

interface Held {
  control: Element;
  /** Nearest first. They are noted beforehand, since a removed control no longer knows them. */
  ancestors: Element[];
  /** By keyboard, or in a text field. */
  visibly: boolean;
}

function canHoldFocus(control: Element): boolean {
  return control.getClientRects().length > 0 && !control.matches(':disabled, [inert], [inert] *');
}

function ancestorsOf(control: Element, root: Element): Element[] {
  const parent = control.parentElement;
  return control === root || !parent ? [] : [parent, ...ancestorsOf(parent, root)];
}

/** The control nearest to a lost one. A text field would bring up a phone's keyboard, so it never follows a tap. */
function heirOf({ ancestors, visibly }: Held): Control | undefined {
  const fits = (control: Control): boolean =>
    control.tabIndex >= 0 && (visibly || !control.matches(TEXT_FIELDS)) && canHoldFocus(control);
  for (const ancestor of ancestors.filter(({ isConnected }) => isConnected)) {
    const controls = [...ancestor.querySelectorAll<Control>(CONTROLS)].filter(fits);
    const heir = controls.find((control) => control.getAttribute('aria-disabled') !== 'true') ?? controls[0];
    if (heir) return heir;
  }
  return undefined;
}

/**
 * When the focused control inside `root` is removed, hidden or disabled, focuses the nearest that is left. If none is,
 * the focus waits on `root` until one appears. A component that moves the focus itself is left to do so.
 */
export function keepFocus(root: HTMLElement): () => void {
  let held: Held | undefined;
  let frame = 0;

  function note({ target }: FocusEvent): void {
    if (!(target instanceof Element) || target === root) return;
    held = {
      control: target,
      ancestors: ancestorsOf(target, root),
      visibly: target.matches(':focus-visible'),
    };
  }

  function rescue(): void {
    frame = 0;
    if (!held || canHoldFocus(held.control)) return;
    const focused = document.activeElement;
    if (focused !== document.body && focused !== root && focused !== held.control) {
      held = undefined;
      return;
    }
    const heir = heirOf(held);
    if (!heir) root.tabIndex = -1;
    (heir ?? root).focus({ preventScroll: !heir || !held.visibly });
  }

  const observer = new MutationObserver(() => {
    if (held) frame ||= requestAnimationFrame(rescue);
  });
  observer.observe(root, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled', 'hidden', 'inert'],
  });
  root.addEventListener('focusin', note);
  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
    root.removeEventListener('focusin', note);
  };
}
