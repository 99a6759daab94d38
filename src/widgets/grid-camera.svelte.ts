import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import { untrack } from 'svelte';
import type { Area, Square } from '../equipment/grid';

/** Pixels across a square, beyond which nothing is gained. */
const LARGEST_SQUARE = 100;
/** A mouse that slips this many pixels is still clicking. */
const CLICK_SLOP = 6;

/** What a board can ask of its `Grid`, through `bind:this`. */
export interface GridHandle {
  enlarge(least?: number): void;
  withdraw(): void;
  isZoomedIn(): boolean;
  toggleZoom(): void;
}

export interface Framing {
  area: Area;
  /** The pixels that the squares may fill, measured from the element's top left corner. */
  window: { left: number; top: number; right: number; bottom: number };
}

/** Where a grid lies in its element. It shows the whole area until someone zooms in. */
export class GridCamera {
  /** Set while the view is closer than the whole area. `k` is the pixels across a square. */
  private close = $state.raw<{ x: number; y: number; k: number }>();
  /** A finger or the wheel is moving it, so it should follow at once and not glide. */
  handled = $state(false);

  private element: Element | undefined;
  private readonly gestures = zoom().clickDistance(CLICK_SLOP);

  constructor(private readonly framing: () => Framing) {}

  private get whole(): { x: number; y: number; k: number } {
    const { area, window } = this.framing();
    const across = (window.right - window.left) / area.width;
    const down = (window.bottom - window.top) / area.height;
    const k = Math.max(1, Math.min(across, down, LARGEST_SQUARE));
    return {
      k,
      x: (window.left + window.right) / 2 - (area.left + area.width / 2) * k,
      y: (window.top + window.bottom) / 2 - (area.top + area.height / 2) * k,
    };
  }

  /** The pixel at which square 0,0 starts, and the size of a square. */
  get view(): { x: number; y: number; k: number } {
    return this.close ?? this.whole;
  }

  get zoomedIn(): boolean {
    return this.close !== undefined;
  }

  /** An attachment that lets touch, mouse and wheel move the camera. */
  readonly listen = (element: Element): (() => void) => {
    this.element = element;
    this.gestures
      .on('zoom', ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<Element, unknown>) => {
        this.close = k > this.whole.k * 1.001 ? { x, y, k } : undefined;
        this.handled = Boolean(sourceEvent);
      })
      .on('end', () => (this.handled = false));
    // Two quick taps are two picks.
    select(element).call(this.gestures).on('dblclick.zoom', null);
    $effect(() => {
      const framing = this.framing();
      untrack(() => this.reframe(element, framing));
    });
    return () => {
      select(element).on('.zoom', null);
      this.element = undefined;
    };
  };

  private reframe(element: Element, { area, window }: Framing): void {
    const { x, y, k } = this.close && this.close.k > this.whole.k ? this.close : this.whole;
    this.gestures
      .scaleExtent([this.whole.k, LARGEST_SQUARE])
      .extent([
        [window.left, window.top],
        [window.right, window.bottom],
      ])
      .translateExtent([
        [area.left, area.top],
        [area.left + area.width, area.top + area.height],
      ])
      .transform(select(element), zoomIdentity.translate(x, y).scale(k));
    // Setting a view ignores the limits, and moving it applies them.
    this.panBy(0, 0);
  }

  /** Keeps one square where it is, which is under the finger that picked it. */
  zoomBy(factor: number, around: Square): void {
    if (!this.element) return;
    const { x, y, k } = this.view;
    this.gestures.scaleBy(select(this.element), factor, [x + (around.x + 0.5) * k, y + (around.y + 0.5) * k]);
    this.reveal(around);
  }

  /** Moves the view by this many squares. */
  panBy(columns: number, rows: number): void {
    if (this.element) this.gestures.translateBy(select(this.element), -columns, -rows);
  }

  /** Pans just far enough to show a square and its neighbours. */
  reveal(square: Square): void {
    const { window } = this.framing();
    const { x, y, k } = this.view;
    const overhang = (at: number, from: number, to: number): number =>
      Math.min(0, at - 1 - from) + Math.max(0, at + 2 - to);
    this.panBy(
      overhang(square.x, (window.left - x) / k, (window.right - x) / k),
      overhang(square.y, (window.top - y) / k, (window.bottom - y) / k),
    );
  }
}
