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
import { chooseCard, type Stance } from './tactics';

const PLAYOUTS = 900;
/** What sampling a deal costs, in cards played. */
const DEAL_COST = 80;

/** A card, and how the rest of the hand is to be played. */
interface Plan {
  card: Code;
  stance: Stance;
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

/** Plays by the rule of thumb until every point is taken. `shooter` is a rival who is set on the moon, if any. */
function playOut(table: TrickTable, me: Seat, queenWith: Seat, stance: Stance, shooter: Seat): number[] {
  while (pointsTaken(table) < ALL_POINTS) {
    const { turn } = table;
    if (turn === me) table.play(chooseCard(table, queenWith, stance));
    else table.play(chooseCard(table, NOBODY, turn === shooter ? 'bold' : 'usual'));
  }
  return table.points;
}

/** A rival who has all the points so far may be set on the moon, and the likelier the more they are. */
function suspect(table: TrickTable, random: Random): Seat {
  const rival = soleTaker(table);
  return rival !== NOBODY && random.random(ALL_POINTS) < pointsTaken(table) ? rival : NOBODY;
}

/** Whether a rival's moon would do more for the match than stopping it, even at the cost of a single point. */
function welcomesMoon(table: TrickTable, valueOf: (taken: readonly number[]) => number): boolean {
  const rival = soleTaker(table);
  if (rival === NOBODY) return false;
  const taking = (own: number): number[] =>
    table.points.map((_, seat) => (seat === rival ? ALL_POINTS - own : seat === table.turn ? own : 0));
  return valueOf(taking(0)) > valueOf(taking(1));
}

export function searchCard(view: View, me: Seat, random: Random, effort?: number): Code {
  const table = tableOf(TRICK_RULES, view, me);
  const queenWith = queenHolder(view, me);
  const legal = playable(table);
  const cards = distinctCards(table, legal, chooseCard(table, queenWith));
  if (cards.length === 1 || pointsTaken(table) === ALL_POINTS) return cell(cards, 0);

  const sample = samplerFor(view, me, random, effort);
  const valueOf = prospects(totalsOf(view.sheet), view.target, me);
  const stances: Stance[] = ['usual'];
  if (moonIsOpen(table, legal)) stances.push('bold');
  if (welcomesMoon(table, valueOf)) stances.push('yielding');
  const cardsLeft = CARDS - table.played;
  return search(
    {
      candidates: stances.flatMap((stance) => cards.map((card): Plan => ({ card, stance }))),
      sample: () => ({ dealt: sample(), shooter: suspect(table, random) }),
      value(plan, { dealt, shooter }) {
        const trial = dealt.copy();
        trial.play(plan.card);
        return valueOf(playOut(trial, me, queenWith, plan.stance, shooter));
      },
      playouts: PLAYOUTS,
      sampleCost: DEAL_COST / cardsLeft,
    },
    effort,
  ).card;
}
