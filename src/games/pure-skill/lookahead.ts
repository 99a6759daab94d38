// The hard bot plays each bid out to the end of the match, against rivals who keep to their habits or outguess it.
import { type Random, seededChance } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import { at, range, sum } from '../../engine/lists';
import type { Card } from '../../equipment/cards';
import { drawFrom, evenOdds } from '../../equipment/search/odds';
import { fractionsFrom } from '../../equipment/search/sampler';
import { mixedMove } from '../../equipment/search/simultaneous';
import { type Habit, HABITS, placesAbove, readRival, SENSIBLE } from './habits';
import type { View } from './shapes';
import { totalOf, valueOf } from './values';

/** The work for one bid, in rounds played out. */
const BUDGET = 70_000;
/** An endgame has few bids to weigh, and needs no more playouts than this. */
const MOST_PLAYOUTS = 5000;
/** How the bot itself might bid in the later rounds, and how often each way is tried before one is settled on. */
const PLANS = [SENSIBLE, ...range(5).map((offset) => placesAbove(offset))];
const PLAN_TRIALS = 40;
/** A playout is only a guess, so a lead counts as a likelier win, by this share of the points still to come. */
const DOUBT = 0.1;

/** One way for the rest of the match to go. */
interface Future {
  rounds: { prize: number; place: number; whims: number[] }[];
  /** By seat. */
  habits: Habit[];
}

interface Position {
  packs: number[][];
  totals: number[];
  prize: number;
  doubt: number;
}

/** Takes a card out of a pack. It is `splice` without the new array. */
function spend(pack: number[], place: number): number {
  const card = pack[place] ?? 0;
  for (let next = place + 1; next < pack.length; next++) pack[next - 1] = pack[next] ?? 0;
  pack.pop();
  return card;
}

/** Roughly, the seat's chance of winning after these bids, which are places in the packs. */
function playOut(
  position: Position,
  bids: readonly number[],
  seat: Seat,
  { rounds, habits }: Future,
): number {
  const packs = position.packs.map((pack) => pack.slice());
  const totals = position.totals.slice();
  for (let index = -1; index < rounds.length; index++) {
    const round = index < 0 ? undefined : rounds[index];
    let highest = 0;
    let taker = -1;
    for (let bidder = 0; bidder < packs.length; bidder++) {
      const pack = packs[bidder] ?? [];
      const place = round
        ? habits[bidder]?.(pack, round.prize, round.place, round.whims[bidder] ?? 1)
        : bids[bidder];
      const bid = spend(pack, place ?? 0);
      if (bid >= highest) taker = bid > highest ? bidder : -1;
      highest = Math.max(highest, bid);
    }
    if (taker >= 0) totals[taker] = (totals[taker] ?? 0) + (round ?? position).prize;
  }
  const lead = at(totals, seat) - Math.max(...totals.with(seat, -Infinity));
  // A tie for first place wins nothing.
  return 1 / (1 + Math.exp((0.5 - lead) / position.doubt));
}

/** The place in the pack of the card to bid. */
export function searchedBid(view: View, me: Seat, prize: Card, random: Random, effort = 1): number {
  const { bidders } = view;
  const cards = at(bidders, me).pack.length;
  if (cards === 1) return 0;
  const chance = seededChance(random.random(2 ** 32));
  const fraction = fractionsFrom(chance);
  const spades = view.spades.map(valueOf);
  const position: Position = {
    packs: bidders.map(({ pack }) => pack.map(valueOf)),
    // Whoever has left can spoil a bid, but can't win.
    totals: bidders.map(({ take, left }) => (left ? -Infinity : totalOf(take))),
    prize: valueOf(prize),
    doubt: DOUBT * sum(spades),
  };
  const readings = bidders.map((_, seat) => (seat === me ? undefined : readRival(view, seat, prize, effort)));
  const choosers = readings.map((reading) => reading ?? { habit: evenOdds(cards), trust: 0 });

  function future(plan: Habit): Future {
    const left = [...spades];
    const rounds = spades.map(() => {
      const place = Math.ceil(fraction() * left.length) - 1;
      return { prize: spend(left, place), place, whims: bidders.map(fraction) };
    });
    return {
      rounds,
      habits: readings.map((one) => (one ? at(HABITS, drawFrom(one.habits, fraction())) : plan)),
    };
  }

  const place = spades.filter((spade) => spade < position.prize).length;
  const trials = range(Math.ceil(PLAN_TRIALS * effort)).map(() => ({
    ...future(SENSIBLE),
    bids: choosers.map(({ habit }) => drawFrom(habit, fraction())),
  }));
  const worths = PLANS.map((plan) => {
    const bid = plan(at(position.packs, me), position.prize, place, 0.5);
    return sum(
      trials.map(({ rounds, habits, bids }) =>
        playOut(position, bids.with(me, bid), me, { rounds, habits: habits.with(me, plan) }),
      ),
    );
  });
  const plan = at(PLANS, worths.indexOf(Math.max(...worths)));

  return mixedMove(
    {
      choosers,
      me,
      sample: () => future(plan),
      value: (bids, seat, luck) => playOut(position, bids, seat, luck),
      playouts: Math.min(MOST_PLAYOUTS, BUDGET / cards),
    },
    chance,
    effort,
  );
}
