import { SvelteSet } from 'svelte/reactivity';

/** How far to either side of its path the cloth reaches, as a part of the knife's length. */
const REACH = 0.03;
const SWEEP_STEPS = 30;

/** A cloth on a stained blade. Places are parts of the knife's length, from the pommel. */
export class Wiping {
  /** Nowhere, while it is off the blade. */
  cloth: number | undefined = $state();
  private readonly lifted = new SvelteSet<number>();
  private sweeping = false;

  constructor(
    private readonly stains: readonly number[],
    private readonly onclean: () => void,
  ) {}

  get bloody(): boolean[] {
    return this.stains.map((stain) => !this.lifted.has(stain));
  }

  /** A quick stroke skips places, so everything since the last one is wiped. */
  rub(place: number): void {
    if (!this.bloody.includes(true)) return;
    const from = this.cloth ?? place;
    const [low, high] = [Math.min(from, place) - REACH, Math.max(from, place) + REACH];
    for (const stain of this.stains) if (stain >= low && stain <= high) this.lifted.add(stain);
    this.cloth = place;
    if (this.bloody.includes(true)) return;
    this.lift();
    this.onclean();
  }

  lift(): void {
    this.cloth = undefined;
  }

  /** One stroke along the whole blade, for a button. */
  async sweep(atOnce: boolean): Promise<void> {
    if (this.sweeping) return;
    this.sweeping = true;
    const start = Math.min(...this.stains) - 2 * REACH;
    for (let step = 0; step <= SWEEP_STEPS; step++) {
      this.rub(start + ((1 - start) * step) / SWEEP_STEPS);
      if (!atOnce) await new Promise(requestAnimationFrame);
    }
  }
}
