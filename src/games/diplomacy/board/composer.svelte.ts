import type { Refusal } from '../../../engine/game';
import { formatOrder } from '../order-text';
import type { Order } from '../orders';
import { provinceOf, type Place, type Province } from '../provinces';
import type { OrderRefusal } from '../shapes';
import { withConvoy, type Shipment } from './convoys';
import type { Draft } from './draft.svelte';
import { optionsAt, type Post } from './duty';

export type Verb = 'move' | 'support' | 'convoy';

/** An order that is half made. */
interface Step {
  phase: string;
  post: Post;
  verb: Verb;
  /** The unit to support or convoy. */
  other?: Province;
  /** A destination that can be reached in more than one way. */
  to?: Province;
}

const verbOf = ({ type }: Order): string => (type === 'retreat' ? 'move' : type);
const otherOf = (order: Order): Province | undefined =>
  'other' in order ? provinceOf(order.other.at) : undefined;

/** Where an order points. Support in holding points at the unit that holds. */
function aimOf(order: Order): Place | undefined {
  return 'to' in order ? (order.to ?? otherOf(order)) : undefined;
}

const aimsAt = (order: Order, province: Province): boolean => provinceOf(aimOf(order) ?? '') === province;

/** Narrows a unit's legal orders down to one, a tap at a time, and puts that in the draft. */
export class Composer {
  private begun = $state.raw<Step>();
  private made = $state.raw<{ phase: string; order: Order; shipment: Shipment }>();

  readonly step = $derived.by(() =>
    this.draft.open && this.begun?.phase === this.draft.phase ? this.begun : undefined,
  );

  /** The order just made, for as long as nothing else has been touched. */
  readonly last = $derived.by(() => {
    const { made, draft } = this;
    const stands = made?.phase === draft.phase && draft.at(provinceOf(made.order.unit.at));
    return stands && draft.standing !== 'sent' ? made : undefined;
  });

  private readonly post = $derived(this.step?.post);
  private readonly options = $derived.by(() => {
    const { position, power } = this.draft;
    return this.post && power ? optionsAt(position, power, this.post) : [];
  });

  private readonly candidates = $derived.by(() => {
    const { verb, other } = this.step ?? {};
    return this.options.filter((order) => verbOf(order) === verb && (!other || otherOf(order) === other));
  });

  /** Whether the next tap names the unit to be helped. */
  readonly needsOther = $derived(this.step !== undefined && this.step.verb !== 'move' && !this.step.other);

  readonly targets: Place[] = $derived.by(() => {
    const to = this.step?.to;
    const places = this.candidates
      .filter((order) => !to || aimsAt(order, to))
      .flatMap((order) => (this.needsOther ? otherOf(order) : aimOf(order)) ?? []);
    return places.filter((place, index) => places.indexOf(place) === index).sort();
  });

  /** The verbs that the unit has any use for, while one is still to be chosen. */
  readonly verbs: Verb[] = $derived.by(() => {
    if (this.draft.duty.kind !== 'movement' || this.step?.other || this.step?.to) return [];
    return (['move', 'support', 'convoy'] as const).filter((verb) =>
      this.options.some(({ type }) => type === verb),
    );
  });

  /** The orders that one button would complete. */
  readonly offers: Order[] = $derived.by(() => {
    const { to, other } = this.step ?? {};
    if (to) return this.candidates.filter((order) => aimsAt(order, to));
    if (!other) return this.options.filter((order) => !('to' in order));
    const given = this.draft.at(other);
    const likely = given?.type === 'move' ? provinceOf(given.to) : other;
    return this.candidates.filter((order) => aimsAt(order, likely)).slice(0, 1);
  });

  constructor(
    private readonly draft: Draft,
    private readonly explain: (refusal: Refusal<OrderRefusal>) => void,
  ) {}

  /** Takes a tap on a province or a coast. Says whether it had any bearing on the orders. */
  pick(tapped: Place): boolean {
    const province = provinceOf(tapped);
    const { step } = this;
    this.made = undefined;
    if (step && this.targets.some((place) => provinceOf(place) === province)) this.aim(step, tapped);
    else if (step?.post.province === province) this.cancel();
    else if (!this.begin(province)) {
      if (!step) return false;
      this.miss(step, province);
    }
    return true;
  }

  /** Starts an order for this province, if it can have one. */
  begin(province: Province): boolean {
    const { open, duty, phase } = this.draft;
    const post = open ? duty.posts.find((each) => each.province === province) : undefined;
    if (post) this.begun = { phase, post, verb: 'move' };
    return post !== undefined;
  }

  choose(verb: Verb): void {
    if (this.step) this.begun = { phase: this.step.phase, post: this.step.post, verb };
  }

  complete(order: Order): void {
    const { position, power, orders, phase } = this.draft;
    if (!power) return;
    const shipment = withConvoy(position, power, orders, order);
    const refusal = this.draft.set(shipment.orders);
    this.cancel();
    if (refusal) this.explain(refusal);
    else this.made = { phase, order, shipment };
  }

  cancel(): void {
    this.begun = undefined;
    this.made = undefined;
  }

  private aim(step: Step, tapped: Place): void {
    const province = provinceOf(tapped);
    if (this.needsOther) {
      this.begun = { ...step, other: province };
      return;
    }
    const ways = this.candidates.filter((order) => aimsAt(order, province));
    // Support that names no coast serves for either.
    const meant = (order: Order): boolean =>
      otherOf(order) ? aimOf(order) === province : tapped !== province && aimOf(order) === tapped;
    const only = ways.length === 1 ? ways[0] : ways.find(meant);
    if (only) this.complete(only);
    else this.begun = { ...step, to: province };
  }

  /** A stray tap keeps the unit in hand, and says why it can't go there. */
  private miss({ post: { unit }, verb, other, to }: Step, province: Province): void {
    const { kind } = this.draft.duty;
    if (!unit || to || kind === 'removal' || (verb !== 'move' && !other)) this.cancel();
    else if (verb === 'move') {
      const detail = formatOrder({ type: 'move', unit, to: province, via: false });
      this.explain({ code: kind === 'retreat' ? 'cannotRetreat' : 'cannotReach', detail });
    } else if (other) {
      const detail = formatOrder({ type: verb, unit, other: { kind: null, at: other }, to: province });
      this.explain({ code: verb === 'support' ? 'cannotSupport' : 'cannotConvoy', detail });
    }
  }
}
