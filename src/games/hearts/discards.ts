// Which three cards a bot passes.
import { at, sum } from '../../engine/lists';
import {
  bestOf,
  bitOf,
  cell,
  codesIn,
  flip,
  HEARTS,
  rankIn,
  SPADES,
  suitIn,
} from '../../equipment/search/masks';
import { WHOLE_SUIT, type Code, type Mask, type Masks } from '../../equipment/search/masks';
import { Danger } from './danger';
import { hasFewLosers, losersIn, MOON, stopperIn } from './moon';
import { PASS_SIZE } from './shapes';
import { QUEEN_CODE } from './table';

/** Roughly in points, beside the danger of the hand that is left. */
const PASSING = {
  /** Giving up a low spade, which is cover for a queen, king or ace that may be on its way to us. */
  cover: 2.6,
  /** Giving up the queen, and a spade above her. */
  queen: -5.5,
  honour: -3.5,
  /** Keeping a heart that can stop a moon. */
  stopper: 3.4,
};

function partingCost(card: Code): number {
  if (suitIn(card) !== SPADES) return 0;
  if (card === QUEEN_CODE) return PASSING.queen;
  return card < QUEEN_CODE ? PASSING.cover : PASSING.honour;
}

const stopperWorth = (hearts: Mask): number => PASSING.stopper * stopperIn(hearts, WHOLE_SUIT ^ hearts);

const othersThan = (hand: Masks): Masks => hand.map((held) => WHOLE_SUIT ^ held);

function without(hand: Masks, cards: readonly Code[]): Masks {
  const kept = hand.slice();
  for (const card of cards) flip(kept, card);
  return kept;
}

function combinations(cards: readonly Code[], size: number): Code[][] {
  if (size === 0) return [[]];
  return cards.flatMap((card, index) =>
    combinations(cards.slice(index + 1), size - 1).map((rest) => [card, ...rest]),
  );
}

/** The pass that leaves the safest hand. */
function safePass(hand: Masks): Code[] {
  const passes = combinations(codesIn(hand), PASS_SIZE);
  const costs = passes.map((cards) => {
    const kept = without(hand, cards);
    const hearts = cell(kept, HEARTS);
    const danger = new Danger(kept, othersThan(kept)).with(HEARTS, hearts);
    return danger + sum(cards.map(partingCost)) - stopperWorth(hearts);
  });
  return at(passes, costs.indexOf(Math.min(...costs)));
}

/** The pass that leaves the fewest losers, for shooting the moon. */
function boldPass(hand: Masks): Code[] {
  const pass: Code[] = [];
  while (pass.length < PASS_SIZE) {
    const kept = without(hand, pass);
    const worst = bestOf(codesIn(kept), (card) => {
      const held = cell(kept, suitIn(card));
      const rest = held ^ bitOf(card);
      const saved = losersIn(held, WHOLE_SUIT ^ held) - losersIn(rest, WHOLE_SUIT ^ rest);
      return saved * (suitIn(card) === HEARTS ? MOON.heartLoser : 1) - rankIn(card) / 10;
    });
    pass.push(worst);
  }
  return pass;
}

export function choosePass(hand: Masks): Code[] {
  const bold = boldPass(hand);
  const deck = hand.map(() => WHOLE_SUIT);
  return hasFewLosers(without(hand, bold), deck, MOON.losersToPass) ? bold : safePass(hand);
}
