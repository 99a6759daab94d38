import type { Random } from '../../engine/chance';
import type { Bot, Level } from '../../engine/kit';
import { at, range, sum } from '../../engine/lists';
import { countOf, isHog, largestSet, setsIn } from './hand';
import { tradeWith, valueOf } from './legal';
import { searchMove } from './search';
import { MOST_TRADED, type Hog, type Lot, type Move, type View } from './shapes';

/** How often, in a hundred chances, a bot does each thing. */
interface Temper {
  /** Sees that it could trade. */
  notices: number;
  /** Prefers large lots and whole sets, and does not undo its last trade. */
  weighs: number;
  /** Leaves its offer up, so that people have time to take it. */
  waits: number;
  /**
   * Sees an offer that was made since its last move. The chances are shared among all the other seats, or a table
   * of bots would snap up most offers before a person could tap twice.
   */
  snatches: number;
}

/** Even `random` collects something, since trading blindly would never end a round. */
const TEMPERS: Record<Level, Temper> = {
  random: { notices: 50, weighs: 0, waits: 70, snatches: 50 },
  easy: { notices: 75, weighs: 0, waits: 70, snatches: 50 },
  medium: { notices: 100, weighs: 85, waits: 70, snatches: 50 },
  hard: { notices: 100, weighs: 97, waits: 90, snatches: 100 },
};

/** Two who collect one item block each other, so the one who has less of it sometimes gives way. */
const GIVES_WAY = 4;
const MAJORITY = 5;
const WHOLE_SET = 20;

/** A move, and what it parts with. */
interface Option {
  lot: Lot;
  move: Move;
}

/** Every lot that the bot can spare. Offering only whole sets would leave tables at which no two offers match. */
function spareLots(view: View, givingWay: boolean): Lot[] {
  const sets = setsIn(view.hand).sort(
    (first, second) => second.count - first.count || valueOf(view, second.item) - valueOf(view, first.item),
  );
  const spare = givingWay && at(sets, 0).count < MAJORITY ? sets.slice(0, 1) : sets.slice(1);
  return spare.flatMap(({ item, count }) =>
    range(Math.min(count, MOST_TRADED)).map((fewer) => ({ item, count: fewer + 1 })),
  );
}

/** Large lots bring in more at a time, and parting with a whole set leaves the rest of the hand in large lots. */
const appealOf = ({ hand }: View, { item, count }: Lot): number =>
  count ** 3 * (countOf(hand, item) === count ? WHOLE_SET : 1);

function pickWeighted<Choice>(
  choices: Choice[],
  weightOf: (choice: Choice) => number,
  random: Random,
): Choice {
  let left = random.random(sum(choices.map(weightOf)));
  return at(
    choices,
    choices.findIndex((choice) => (left -= weightOf(choice)) < 0),
  );
}

function possibleTrades(view: View, lots: Lot[], newest: number): (Option & { partner: number })[] {
  return view.offers.flatMap((offer, partner) =>
    lots.flatMap((lot) => {
      const fits = offer?.count === lot.count && offer.id <= newest;
      const open = partner !== view.seat && (fits || view.away.includes(partner));
      const move = open && tradeWith(view, partner, lot);
      return move ? [{ partner, lot, move }] : [];
    }),
  );
}

export const bot: Bot<Hog> = (view, level, random, _notes, effort) => {
  if (isHog(view.hand)) return { type: 'hog' };
  const { lastSwap, offered, offers, seat } = view;
  const temper = TEMPERS[level];
  const does = (chances: number): boolean => random.random(100) < chances;
  const givingWay = does(GIVES_WAY);
  const weighing = does(temper.weighs);
  const weightOf = ({ lot }: Option): number => (weighing ? appealOf(view, lot) : 1);
  const newest = does(temper.snatches / (offers.length - 1)) ? view.dealings : view.seen;
  const own = seat === null ? null : offers[seat];

  const tradesOf = (lots: Lot[]): Option[] =>
    possibleTrades(view, lots, newest).filter(
      ({ partner, lot }) => !(weighing && partner === lastSwap?.partner && lot.count === lastSwap.count),
    );
  const offersOf = (lots: Lot[]): Option[] =>
    lots
      .filter(({ item, count }) => item !== offered || count !== own?.count)
      .map((lot) => ({ lot, move: { type: 'offer', ...lot } }));

  const lots = spareLots(view, givingWay);
  const trading = tradesOf(lots).length > 0 && does(temper.notices);
  const optionsOf = trading ? tradesOf : offersOf;
  const options = optionsOf(lots);
  if (options.length === 0 || (!trading && own && does(temper.waits))) return { type: 'wait' };
  const usual = pickWeighted(options, weightOf, random);
  // A hard bot too acts on impulse now and then, or a table of them could repeat the same trades for ever.
  if (level !== 'hard' || !weighing || givingWay || seat === null) return usual.move;

  // A search may find that another item is the better one to collect.
  const switches = largestSet(view.hand) < MAJORITY ? optionsOf(spareLots(view, true)) : [];
  const others = [...options, ...switches]
    .filter((option) => option !== usual)
    .sort((first, second) => weightOf(second) - weightOf(first));
  const moves = [usual, ...others].map(({ move }) => move);
  return moves.length > 1 ? searchMove(view, seat, moves, random, effort) : usual.move;
};
