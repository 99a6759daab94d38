import type { Random } from '../../engine/chance';
import type { Bot, Level } from '../../engine/kit';
import { at, range } from '../../engine/lists';
import { isHog, setsIn } from './hand';
import { tradeWith, valueOf } from './legal';
import { MOST_TRADED, type Hog, type Lot, type Move, type View } from './shapes';

/** How often, in a hundred chances, a bot does each thing. */
interface Temper {
  /** Sees that it could trade. */
  notices: number;
  /** Picks the trade that moves the most cards, and not with the player whom it has just traded with. */
  weighs: number;
  /** Leaves its offer up, so that people have time to take it. */
  waits: number;
}

const KEEN: Temper = { notices: 100, weighs: 85, waits: 70 };
/** Even `random` collects something, since trading blindly would never end a round. */
const TEMPERS: Record<Level, Temper> = {
  random: { notices: 50, weighs: 0, waits: 70 },
  easy: { notices: 75, weighs: 0, waits: 70 },
  medium: KEEN,
  hard: KEEN,
};

/** Two who collect one item block each other, so the one who has less of it sometimes gives way. */
const GIVES_WAY = 4;
const MAJORITY = 5;
/**
 * The chances that an offer made since a bot's last move is open to it, shared among all the other seats.
 * Otherwise a table of bots would snap up most offers before a person could tap twice.
 */
const SNATCHES = 50;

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

function pickWeighted<Choice>(
  choices: Choice[],
  weightOf: (choice: Choice) => number,
  random: Random,
): Choice {
  return random.pick(choices.flatMap((choice) => range(weightOf(choice)).map(() => choice)));
}

function possibleTrades(
  view: View,
  lots: Lot[],
  newest: number,
): { partner: number; count: number; move: Move }[] {
  return view.offers.flatMap((offer, partner) =>
    lots.flatMap((lot) => {
      const fits = offer?.count === lot.count && offer.id <= newest;
      const open = partner !== view.seat && (fits || view.away.includes(partner));
      const move = open && tradeWith(view, partner, lot);
      return move ? [{ partner, count: lot.count, move }] : [];
    }),
  );
}

export const bot: Bot<Hog> = (view, level, random) => {
  if (isHog(view.hand)) return { type: 'hog' };
  const temper = TEMPERS[level];
  const does = (chances: number): boolean => random.random(100) < chances;
  const lots = spareLots(view, does(GIVES_WAY));
  const weighing = does(temper.weighs);
  const weightOf = ({ count }: { count: number }): number => (weighing ? count ** 3 : 1);

  const { lastSwap, offered, offers, seat } = view;
  const newest = does(SNATCHES / (offers.length - 1)) ? view.dealings : view.seen;
  const trades = possibleTrades(view, lots, newest).filter(
    ({ partner, count }) => !(weighing && partner === lastSwap?.partner && count === lastSwap.count),
  );
  if (trades.length > 0 && does(temper.notices)) return pickWeighted(trades, weightOf, random).move;

  const own = seat === null ? null : offers[seat];
  const others = lots.filter(({ item, count }) => item !== offered || count !== own?.count);
  if (others.length === 0 || (own && does(temper.waits))) return { type: 'wait' };
  return { type: 'offer', ...pickWeighted(others, ({ count }) => (weighing ? count : 1), random) };
};
