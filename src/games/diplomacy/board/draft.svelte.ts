import * as v from 'valibot';
import type { Refusal } from '../../../engine/game';
import type { BoardProps } from '../../../widgets/board';
import { vetOrders } from '../legal';
import { formatOrder } from '../order-text';
import { orderSchema, type Order } from '../orders';
import { phaseCode } from '../position';
import type { Power, Province } from '../provinces';
import type { Diplomacy, OrderRefusal } from '../shapes';
import { dutyOf, merged, postOf, type Duty } from './duty';

type Source = Pick<BoardProps<Diplomacy>, 'view' | 'active' | 'sent' | 'drafts' | 'deadline' | 'play'>;

const NAME = 'orders';
/** How long before the deadline an unsent draft goes, which leaves it time to reach the referee. */
const LAST_CALL = 5000;
const NO_DUTY: Duty = { kind: 'movement', posts: [], due: 0 };

const storedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ phase: v.string(), orders: v.array(orderSchema) }),
);

const signatureOf = (orders: readonly Order[]): string => orders.map(formatOrder).sort().join();

/** The viewer's orders for this phase, and how they stand against those that were sent. */
export class Draft {
  readonly position = $derived.by(() => this.source().view.position);
  readonly phase = $derived(phaseCode(this.position.phase));
  readonly power: Power | undefined = $derived.by(() => {
    const { powers, viewer } = this.source().view;
    return powers[viewer ?? -1] ?? undefined;
  });

  /** Whether the orders can be changed now. */
  readonly open = $derived.by(() => this.source().active && this.source().view.asked === 'orders');
  readonly sent = $derived.by(() => {
    const { sent } = this.source();
    return sent?.type === 'orders' ? sent.orders : undefined;
  });

  readonly duty = $derived.by(() =>
    this.power && (this.source().view.asked === 'orders' || this.sent)
      ? dutyOf(this.position, this.power)
      : NO_DUTY,
  );

  private readonly stored = $derived.by(() => {
    const read = v.safeParse(storedSchema, this.source().drafts.get(NAME));
    if (!read.success || read.output.phase !== this.phase || !this.power) return undefined;
    const vetted = vetOrders(this.position, this.power, read.output.orders);
    return 'orders' in vetted ? vetted.orders : undefined;
  });

  readonly orders: readonly Order[] = $derived((this.open ? this.stored : this.sent) ?? this.sent ?? []);

  readonly standing: 'unsent' | 'changed' | 'sent' = $derived.by(() => {
    if (!this.sent) return 'unsent';
    return signatureOf(this.sent) === signatureOf(this.orders) ? 'sent' : 'changed';
  });

  /** The posts with no order, while there are orders still to give. */
  readonly wanting = $derived(
    this.orders.length < this.duty.due ? this.duty.posts.filter(({ province }) => !this.at(province)) : [],
  );

  constructor(private readonly source: () => Source) {
    // A refused set is not tried again.
    let tried: string | undefined;
    $effect(() => {
      const { deadline } = source();
      const attempt = `${this.phase} ${signatureOf(this.orders)}`;
      const worthSending = this.sent ? this.standing === 'changed' : this.orders.length > 0;
      if (deadline === undefined || !this.open || !worthSending || attempt === tried) return;
      const timer = setTimeout(
        () => {
          tried = attempt;
          this.send();
        },
        deadline - LAST_CALL - Date.now(),
      );
      return () => clearTimeout(timer);
    });
  }

  at(province: Province): Order | undefined {
    return this.orders.find((order) => postOf(order) === province);
  }

  /** Changes nothing if it gives a refusal. */
  set(orders: readonly Order[]): Refusal<OrderRefusal> | undefined {
    if (!this.power) return undefined;
    const vetted = vetOrders(this.position, this.power, orders);
    if ('refusal' in vetted) return vetted.refusal;
    this.source().drafts.set(NAME, JSON.stringify({ phase: this.phase, orders: vetted.orders }));
    return undefined;
  }

  add(orders: readonly Order[]): Refusal<OrderRefusal> | undefined {
    return this.set(merged(this.orders, orders));
  }

  remove(province: Province): void {
    this.set(this.orders.filter((order) => postOf(order) !== province));
  }

  revert(): void {
    this.source().drafts.clear(NAME);
  }

  send(): void {
    this.source().play({ type: 'orders', orders: [...this.orders] });
  }
}
