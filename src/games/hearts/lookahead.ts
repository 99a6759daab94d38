// The hard bot: it tries each card on deals that fit what it has seen.
import type { Random } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import { cell, type Code } from '../../equipment/search/masks';
import { search } from '../../equipment/search/search';
import { trickSampler } from '../../equipment/search/trick-sampler';
import { CARDS, distinctCards, tableOf, type TrickTable } from '../../equipment/search/trick-table';
import { checkPlay } from './legal';
import { moonIsOpen, soleTaker } from './moon';
import { receiverFrom } from './passing';
import { prospects } from './prospects';
import { ALL_POINTS, QUEEN, totalsOf } from './scoring';
import type { View } from './shapes';
import { NOBODY, playable, pointsTaken, TRICK_RULES } from './table';
import { chooseCard } from './tactics';

const PLAYOUTS = 900;
/** What sampling a deal costs, in cards played. */
const DEAL_COST = 80;

/** A card, and whether it is meant as the start of a moon. */
interface Plan {
  card: Code;
  bold: boolean;
}

/** The seat that we passed the queen to, if we did. */
export function queenHolder({ passed, direction }: View, me: Seat): Seat {
  return passed.includes(QUEEN) ? receiverFrom(me, direction) : NOBODY;
}

function samplerFor(view: View, me: Seat, random: Random, effort?: number): () => TrickTable {
  return trickSampler(
    {
      rules: TRICK_RULES,
      seen: view,
      me,
      allows: (hand, played, card) => !checkPlay(hand, played, card),
      expected: chooseCard,
      given: (seat) => (seat === receiverFrom(me, view.direction) ? view.passed : []),
    },
    random,
    effort,
  );
}

/** Plays by the rule of thumb until every point is taken. `boldSeats` has a bit for each seat that is set on the moon. */
function playOut(table: TrickTable, me: Seat, queenWith: Seat, boldSeats: number): number[] {
  while (pointsTaken(table) < ALL_POINTS) {
    const { turn } = table;
    table.play(chooseCard(table, turn === me ? queenWith : NOBODY, (boldSeats & (1 << turn)) !== 0));
  }
  return table.points;
}

/** A rival who has all the points so far may be set on the moon, and the likelier the more they are. */
function suspect(table: TrickTable, random: Random): number {
  const rival = soleTaker(table);
  return rival !== NOBODY && random.random(ALL_POINTS) < pointsTaken(table) ? 1 << rival : 0;
}

export function searchCard(view: View, me: Seat, random: Random, effort?: number): Code {
  const table = tableOf(TRICK_RULES, view, me);
  const queenWith = queenHolder(view, me);
  const legal = playable(table);
  const cards = distinctCards(table, legal, chooseCard(table, queenWith));
  if (cards.length === 1 || pointsTaken(table) === ALL_POINTS) return cell(cards, 0);

  const sample = samplerFor(view, me, random, effort);
  const plans = (bold: boolean): Plan[] => cards.map((card) => ({ card, bold }));
  const valueOf = prospects(totalsOf(view.sheet), view.target, me);
  const cardsLeft = CARDS - table.played;
  return search(
    {
      candidates: moonIsOpen(table, legal) ? [...plans(false), ...plans(true)] : plans(false),
      sample: () => ({ dealt: sample(), rivals: suspect(table, random) }),
      value(plan, { dealt, rivals }) {
        const trial = dealt.copy();
        trial.play(plan.card);
        return valueOf(playOut(trial, me, queenWith, rivals | (plan.bold ? 1 << me : 0)));
      },
      playouts: PLAYOUTS,
      sampleCost: DEAL_COST / cardsLeft,
    },
    effort,
  ).card;
}
