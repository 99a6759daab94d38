import { expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { at, range } from '../../engine/lists';
import { initialOptions } from '../../engine/options';
import { Play } from '../../engine/play';
import { DECK } from '../../equipment/cards';
import { bot } from './bot';
import { census } from './census';
import { playableCards } from './legal';
import { rules } from './rules';
import type { MauMau, Options } from './shapes';

const MATCHES = Number(process.env.PARLOUR_MATCHES ?? 10);
const BATCH = 10;

function tally(cards: string[]): string {
  const counts = new Map<string, number>(DECK.map((card) => [card, 0]));
  for (const card of cards) counts.set(card, (counts.get(card) ?? 0) + 1);
  return [...counts.values()].join();
}

/** Leaves the first player with nothing to play or to draw, and the second with all the rest. */
function dryUp(play: Play<MauMau>): void {
  const { players, stock } = play.state;
  const first = at(players, 0);
  first.hand.push(...stock.splice(0));
  const fitting = playableCards(play.view(0));
  first.hand = first.hand.filter((card) => !fitting.includes(card));
  at(players, 1).hand.push(...fitting, ...first.hand.splice(3));
}

/** Plays a match, counting the cards at every step, and says what became of the stock. */
function playCounting(seed: number, seats: number, options: Partial<Options>, dry: boolean) {
  const chance = seededChance(seed);
  const play = new Play<MauMau>(rules, seats, { ...initialOptions(rules.options), ...options } as Options);
  play.begin(chance);
  const deck = tally(census(play.state).deck);
  if (dry) dryUp(play);
  const seen = { refilled: false, short: false };
  while (!play.outcome) {
    const { turn, penalty } = play.state;
    const move = bot(play.view(turn), 'random', chance, {});
    play.move(turn, move, chance);
    if (tally(census(play.state).held) !== deck) throw new Error(`Seed ${seed} made or lost a card`);
    seen.refilled ||= play.events(null).some(({ type }) => type === 'refilled');
    seen.short ||= move.type === 'draw' && play.view(turn).fresh.length < Math.max(1, penalty);
  }
  return seen;
}

test.each(range(Math.ceil(MATCHES / BATCH)))(
  '28 players with 12 cards each keep all 416 (batch %i)',
  (batch) => {
    const matches = range(BATCH).map((match) =>
      playCounting(batch * BATCH + match, 28, { cards: 12 }, false),
    );
    expect(matches.some(({ refilled }) => refilled)).toBe(true);
  },
);

test.each(range(Math.ceil(MATCHES / BATCH)))('a stock that runs dry loses no card (batch %i)', (batch) => {
  const matches = range(BATCH).map((match) => playCounting(batch * BATCH + match, 4, { cards: 3 }, true));
  expect(matches.every(({ short }) => short)).toBe(true);
});
