import type { Seat } from '../../engine/game';
import type { Item, View } from './shapes';

/** The first tap of a trade. It lasts while others trade, unless the viewer's own cards change under it. */
export class Pick {
  private picked = $state.raw<{ holding: string; item?: Item; partner?: Seat }>();

  constructor(private readonly view: () => View) {}

  get item(): Item | undefined {
    return this.current?.item;
  }

  /** The away player whom the numbers would trade with. Otherwise they make an open offer. */
  get partner(): Seat | undefined {
    return this.view().away.find((seat) => seat === this.current?.partner);
  }

  toggleItem(item: Item): void {
    this.picked = {
      holding: this.holding,
      partner: this.partner,
      item: item === this.item ? undefined : item,
    };
  }

  togglePartner(seat: Seat): void {
    this.picked = {
      holding: this.holding,
      item: this.item,
      partner: seat === this.partner ? undefined : seat,
    };
  }

  clear(): void {
    this.picked = undefined;
  }

  private get holding(): string {
    const { sheet, hand } = this.view();
    return [sheet.length, ...hand].join();
  }

  private get current(): { item?: Item; partner?: Seat } | undefined {
    return this.picked?.holding === this.holding ? this.picked : undefined;
  }
}
