import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, type ZoomTransform } from 'd3-zoom';
import { cubicInOut } from 'svelte/easing';
import { HEIGHT, WIDTH } from './geography';
import { distance, type Point } from './plane';

/** Zooms, in pixels to a unit of the map. At `TAPPABLE` most provinces are as wide as a finger. */
const CLOSEST = 1.6;
const TAPPABLE = 0.46;
/** A mouse that slips this many pixels is still clicking. */
const CLICK_SLOP = 6;
/** Pixels between the edge and anything that counts as in view. */
const MARGIN = 34;

/** Where the map lies in its element. */
export class AtlasCamera {
  view = $state.raw(zoomIdentity);
  /** The zoom that the map is drawn for. While the camera moves, that drawing is only slid and stretched. */
  drawnZoom = $state(TAPPABLE);

  private size = $state.raw({ width: 0, height: 0 });
  private element: Element | undefined;
  private flight: { frame: number; goal: ZoomTransform } | undefined;
  private readonly gestures = zoom()
    .clickDistance(CLICK_SLOP)
    .extent((): [[number, number], [number, number]] => [
      [0, 0],
      [this.size.width, this.size.height],
    ])
    .translateExtent([
      [0, 0],
      [WIDTH, HEIGHT],
    ]);

  constructor(private readonly glideTime: () => number) {}

  private get farthest(): number {
    return Math.min(this.size.width / WIDTH, this.size.height / HEIGHT, CLOSEST);
  }

  /** Where the camera is, or is on its way to. */
  private get goal(): ZoomTransform {
    return this.flight?.goal ?? this.view;
  }

  get measured(): boolean {
    return this.size.width > 0;
  }

  get showsAll(): boolean {
    return this.view.k < this.farthest * 1.01;
  }

  /** An attachment that lets touch, mouse and wheel move the camera. */
  readonly listen = (element: Element): (() => void) => {
    this.element = element;
    this.gestures
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<Element, unknown>) => {
        if (sourceEvent) this.land();
        this.view = transform;
      })
      .on('end', () => {
        if (!this.flight) this.drawnZoom = this.view.k;
      });
    // Two quick taps are two picks.
    select(element).call(this.gestures).on('dblclick.zoom', null);
    const observer = new ResizeObserver(() => this.resize(element.clientWidth, element.clientHeight));
    observer.observe(element);
    return () => {
      this.land();
      observer.disconnect();
      select(element).on('.zoom', null);
    };
  };

  /** The point of the map that is at a point of the window. */
  pointAt(clientX: number, clientY: number): Point {
    const { left = 0, top = 0 } = this.element?.getBoundingClientRect() ?? {};
    return { x: this.view.invertX(clientX - left), y: this.view.invertY(clientY - top) };
  }

  zoomBy(factor: number, around = this.middle()): void {
    this.fly(this.centredOn(around, this.goal.k * factor));
  }

  /** Out to the whole map, or from there in to where provinces can be tapped. */
  toggleZoom(around?: Point): void {
    this.zoomBy(this.showsAll ? Math.max(1.8, TAPPABLE / this.farthest) : 0, around);
  }

  /** Moves the view by a quarter of itself. */
  pan(way: Point): void {
    const [{ x, y }, { k }] = [this.middle(), this.goal];
    const step = Math.min(this.size.width, this.size.height) / 4 / k;
    this.fly(this.centredOn({ x: x + way.x * step, y: y + way.y * step }, k));
  }

  /** Starts on these points, close enough to tap. */
  open(points: readonly Point[]): void {
    if (points.length === 0) return;
    const { middle, fit } = this.around(points);
    this.jump(this.centredOn(middle, Math.min(fit, this.farthest > 0.8 * TAPPABLE ? 0 : TAPPABLE)));
  }

  /** Moves no more than it must to show these points. From afar it comes in, if they are too close together to tap. */
  frame(points: readonly Point[], closer = true): void {
    if (points.length === 0) return;
    const { middle, fit, width, height } = this.around(points);
    const tooFar = closer && this.goal.k < 0.7 * TAPPABLE && fit > this.goal.k * 1.3;
    if (tooFar) {
      this.fly(this.centredOn(middle, Math.min(fit, TAPPABLE)));
      return;
    }
    const k = Math.min(fit, this.goal.k);
    const nearest = (now: number, wanted: number, pixels: number, span: number): number => {
      const slack = Math.max(0, (pixels / 2 - MARGIN) / k - span / 2);
      return Math.max(wanted - slack, Math.min(wanted + slack, now));
    };
    const now = this.middle();
    const x = nearest(now.x, middle.x, this.size.width, width);
    this.fly(this.centredOn({ x, y: nearest(now.y, middle.y, this.size.height, height) }, k));
  }

  /** Shows as many of the choices as will fit while they can still be tapped, starting with the nearest. */
  reveal(from: Point, choices: readonly Point[], mayZoom = true): void {
    const least = Math.min(this.goal.k, mayZoom ? 0.75 * TAPPABLE : Infinity);
    const shown = [from];
    for (const choice of choices.toSorted((a, b) => distance(from, a) - distance(from, b))) {
      if (this.around([...shown, choice]).fit >= least) shown.push(choice);
    }
    this.frame(shown, false);
  }

  private around(points: readonly Point[]): { middle: Point; fit: number; width: number; height: number } {
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
    const fitting = (pixels: number, span: number): number => Math.max(1, pixels - 2 * MARGIN) / span;
    const fit = Math.min(fitting(this.size.width, width), fitting(this.size.height, height));
    return { middle: { x: left + width / 2, y: top + height / 2 }, fit, width, height };
  }

  private middle(view = this.goal): Point {
    return { x: view.invertX(this.size.width / 2), y: view.invertY(this.size.height / 2) };
  }

  /** As near to that as the map's edges and the limits of zoom allow. */
  private centredOn({ x, y }: Point, wanted: number): ZoomTransform {
    const { width, height } = this.size;
    const k = Math.max(this.farthest, Math.min(CLOSEST, wanted));
    const view = zoomIdentity.translate(width / 2 - x * k, height / 2 - y * k).scale(k);
    const extent: [[number, number], [number, number]] = [
      [0, 0],
      [width, height],
    ];
    return this.gestures.constrain()(view, extent, this.gestures.translateExtent());
  }

  private resize(width: number, height: number): void {
    if (width === 0 || height === 0) return;
    const [middle, k] = [
      this.middle(),
      !this.measured || this.goal.k < this.farthest * 1.01 ? 0 : this.goal.k,
    ];
    const flying = this.flight !== undefined;
    this.size = { width, height };
    this.gestures.scaleExtent([this.farthest, CLOSEST]);
    if (flying) this.fly(this.centredOn(middle, k));
    else this.jump(this.centredOn(middle, k));
  }

  private land(): void {
    if (this.flight) cancelAnimationFrame(this.flight.frame);
    this.flight = undefined;
  }

  private jump(view: ZoomTransform): void {
    if (this.element) this.gestures.transform(select(this.element), view);
  }

  private fly(goal: ZoomTransform): void {
    this.land();
    const [from, start] = [this.view, performance.now()];
    const travel = Math.hypot(goal.x - from.x, goal.y - from.y, (goal.k - from.k) * WIDTH);
    const time = travel < 1 ? 0 : this.glideTime();
    const step = (): void => {
      const share = time > 0 ? cubicInOut(Math.min(1, (performance.now() - start) / time)) : 1;
      const mix = (a: number, b: number): number => a + (b - a) * share;
      this.flight = share < 1 ? { frame: requestAnimationFrame(step), goal } : undefined;
      this.jump(zoomIdentity.translate(mix(from.x, goal.x), mix(from.y, goal.y)).scale(mix(from.k, goal.k)));
    };
    step();
  }
}
