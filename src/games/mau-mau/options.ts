import type { Level } from '../../engine/kit';
import { range } from '../../engine/lists';
import type { OptionField, OptionFields } from '../../engine/options';
import { DECK, PATTERNS, rankOf, RANKS, type Card, type Rank } from '../../equipment/cards';
import { POWERS, type House, type Options, type Pack, type Power } from './shapes';

export const OFF = 'off';
export const USUAL_POWERS: Record<Power, Rank> = { drawTwo: '7', skip: '8', reverse: '9', wish: 'J' };
/** The level for each of the manual's, from 0. */
export const BOT_LEVELS: readonly Level[] = ['random', 'easy', 'medium', 'medium', 'hard'];
export const TOP_BOT_LEVEL = BOT_LEVELS.length - 1;

const LOW_RANKS: readonly string[] = RANKS.slice(0, RANKS.indexOf('7'));
const PACKS: Record<Pack, readonly Card[]> = {
  skat: DECK.filter((card) => !LOW_RANKS.includes(rankOf(card))),
  poker: DECK,
};

const powerField = (power: Power): OptionField => ({
  kind: 'choice',
  initial: USUAL_POWERS[power],
  values: [...RANKS, OFF],
});

export const optionFields: OptionFields<Options> = {
  pack: { kind: 'choice', initial: 'auto', values: ['auto', 'skat', 'poker'] },
  pattern: { kind: 'choice', initial: 'french', values: [...PATTERNS], live: true },
  cards: { kind: 'integer', initial: 5, min: 3, max: 12 },
  botLevel: { kind: 'integer', initial: TOP_BOT_LEVEL, min: 0, max: TOP_BOT_LEVEL, live: true },
  lateJoin: { kind: 'switch', initial: false, live: true },
  tips: { kind: 'switch', initial: false, live: true },
  autoplay: { kind: 'switch', initial: true },
  ln7: { kind: 'switch', initial: false },
  startDelay: { kind: 'integer', initial: 3, min: 1, max: 5 },
  drawTwo: powerField('drawTwo'),
  skip: powerField('skip'),
  reverse: powerField('reverse'),
  wish: powerField('wish'),
};

/** The powers whose rank an earlier power has taken, or the chosen pack lacks. */
export function clashingPowers(options: Record<Power, string> & { pack?: string }): Power[] {
  return POWERS.filter((power, place) => {
    const rank = options[power];
    const taken = POWERS.slice(0, place).some((earlier) => options[earlier] === rank);
    return rank !== OFF && (taken || (options.pack === 'skat' && LOW_RANKS.includes(rank)));
  });
}

export const cardsIn = (pack: Pack, packs: number): Card[] => range(packs).flatMap(() => PACKS[pack]);

/** Enough for every hand and the card turned up, with a stock of ten or of two for each player. */
export function packsNeeded(pack: Pack, seats: number, handSize: number): number {
  return Math.ceil((seats * handSize + 1 + Math.max(10, 2 * seats)) / PACKS[pack].length);
}

export function packFor(options: Options, seats: number): Pack {
  if (options.pack === 'skat' || options.pack === 'poker') return options.pack;
  const needsLowRank = POWERS.some((power) => LOW_RANKS.includes(options[power]));
  return needsLowRank || packsNeeded('skat', seats, options.cards) > 1 ? 'poker' : 'skat';
}

export function houseFor(options: Options, pack: Pack): House {
  const clashing = clashingPowers(options);
  const rankFor = (power: Power): Rank | null =>
    RANKS.find((rank) => rank === options[power] && !clashing.includes(power)) ?? null;
  return {
    powers: {
      drawTwo: rankFor('drawTwo'),
      skip: rankFor('skip'),
      reverse: rankFor('reverse'),
      wish: rankFor('wish'),
    },
    pattern: pack === 'skat' && options.pattern === 'german' ? 'german' : 'french',
    botLevel: options.botLevel,
    lateJoin: options.lateJoin,
    tips: options.tips,
  };
}
