// The hard bot's turn: the play with the best expected score over all the laws that it thinks possible.
import type { Random } from '../../engine/chance';
import { at, sum } from '../../engine/lists';
import { faceOf, without, type Card } from './cards';
import type { Belief } from './inference';
import { allows, extend, tailOf, type Law } from './law';
import { mainLine } from './layout';
import { GOING_OUT } from './prophecy';
import { LONGEST_STRING, type Terms, type View } from './shapes';
import { NO_PLAY_REWARD, PENALTY } from './verdict';
import type { Tail } from './vocabulary';

/** The laws weighed, and the strings of each length that are tried further, at full effort. */
const LAWS = 200;
const STRINGS_KEPT = 12;
/** What expulsion is taken to cost, in cards, at most. */
const EXPULSION = 8;

/** A string of cards, or with none a No Play. */
export interface Plan {
  cards: Card[];
  /** In points. */
  worth: number;
}

interface Line {
  cards: Card[];
  tail: Tail;
  /** Those under which every card of it is right. */
  laws: Law[];
}

/** Laws at even steps through the belief, so that each counts the same. */
function sampleLaws({ theories }: Belief, count: number): Law[] {
  const step = sum(theories.map(({ weight }) => weight)) / count;
  const laws: Law[] = [];
  let passed = step / 2;
  for (const { law, weight } of theories)
    for (passed += weight; passed >= step; passed -= step) laws.push(law);
  return laws;
}

/** A beam search, since the likeliest first card may leave nothing in the hand to follow it. */
export function bestPlan(view: View, { scale }: Terms, belief: Belief, random: Random, effort = 1): Plan {
  const hand = random.shuffle(view.hand);
  const laws = sampleLaws(belief, Math.max(1, Math.ceil(LAWS * effort)));
  const tail = tailOf(mainLine(view), scale);

  function plan(cards: Card[], chance: number, shed: number, drawn: number): Plan {
    const gain = shed < hand.length ? shed : hand.length + GOING_OUT;
    const loss = drawn + (view.suddenDeath ? Math.min(EXPULSION, hand.length) : 0);
    return { cards, worth: chance * gain - (1 - chance) * loss };
  }
  const longer = (line: Line): Line[] =>
    [...new Set(without(hand, line.cards))].map((card) => {
      const face = faceOf(card, scale);
      const fitting = line.laws.filter((law) => allows(law, line.tail, face));
      return { cards: [...line.cards, card], tail: extend(line.tail, face), laws: fitting };
    });

  const plans: Plan[] = [];
  let lines: Line[] = [{ cards: [], tail, laws }];
  for (let length = 1; length <= Math.min(LONGEST_STRING, hand.length); length++) {
    lines = lines
      .flatMap(longer)
      .sort((first, second) => second.laws.length - first.laws.length)
      .slice(0, STRINGS_KEPT);
    const best = at(lines, 0);
    plans.push(plan(best.cards, best.laws.length / laws.length, length, length * (PENALTY.eachCard - 1)));
  }
  const barren = laws.filter((law) => !hand.some((card) => allows(law, tail, faceOf(card, scale))));
  plans.push(plan([], barren.length / laws.length, NO_PLAY_REWARD, PENALTY.noPlay - 1));
  return plans.reduce((best, other) => (other.worth > best.worth ? other : best));
}
