import type { Refusal, Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { sameSquare, type Square } from '../../equipment/grid';
import { PerRound } from '../../widgets/per-round.svelte';
import { cellAt } from './life';
import { OPENING_MOVES } from './limits';
import { checkOrders, ordersAt, targetOf } from './orders';
import type { Move, Order, View, Viruses } from './shapes';

interface Draft {
  orders: Order[];
  /** A cell of the player's own that they have picked up, to step, destroy or uninfect. */
  held?: Square;
  passing?: true;
}

const BLANK: Draft = { orders: [] };

/** The move that a player is putting together, tap by tap. */
export class Plan {
  private readonly latest = new PerRound<Draft>(() => this.view().turn);

  constructor(private readonly view: () => View) {}

  private get draft(): Draft {
    return this.latest.value ?? BLANK;
  }

  private set draft(draft: Draft) {
    this.latest.value = draft;
  }

  get held(): Square | undefined {
    return this.draft.held;
  }

  get move(): Move | undefined {
    const { orders, passing } = this.draft;
    if (passing) return { type: 'pass' };
    return orders.length > 0 ? { type: 'orders', orders } : undefined;
  }

  /** Where the held cell may step. */
  get steps(): Order[] {
    const view = this.view();
    if (!this.held || view.viewer === null) return [];
    return ordersAt(view, view.viewer, this.held).filter(({ kind }) => kind === 'step');
  }

  /** Takes a tap on a square, or says why it is no use. A second tap takes the first back. */
  pick(seat: Seat, square: Square): Refusal<Viruses['refusal']> | undefined {
    const view = this.view();
    const { orders, held } = this.draft;
    const { opening } = at(view.carriers, seat);
    const others = orders.filter((order) => !sameSquare(targetOf(order), square));
    const step = this.steps.find((order) => sameSquare(targetOf(order), square));
    const cell = cellAt(view.cells, square);

    if (held && sameSquare(held, square)) this.clear();
    else if (others.length < orders.length) this.draft = { orders: others, held };
    else if (step) this.draft = { orders: [step], held };
    else if (cell?.virus === seat && opening) return { code: 'openingKinds' };
    else if (cell?.virus === seat) this.draft = { orders: [], held: square };
    else {
      // With all three chosen, another tap moves the last of them.
      const kept = opening ? orders.slice(0, OPENING_MOVES - 1) : [];
      const wanted: Order[] = [...kept, { kind: cell ? 'infect' : 'place', square }];
      const refusal = checkOrders(view, seat, opening, wanted);
      if (refusal) return refusal;
      this.draft = { orders: wanted };
    }
    return undefined;
  }

  /** Says what is to become of the held cell. A step still needs its square. */
  use(kind: 'step' | 'destroy' | 'uninfect'): void {
    const { held } = this;
    if (held) this.draft = { held, orders: kind === 'step' ? [] : [{ kind, square: held }] };
  }

  togglePass(): void {
    this.draft = this.draft.passing ? BLANK : { orders: [], passing: true };
  }

  clear(): void {
    this.draft = BLANK;
  }
}
