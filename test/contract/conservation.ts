import { expect } from 'vitest';
import { range } from '../../src/engine/lists';
import { ATTENTIVE, playMatch, UNRULY } from './matches';
import type { Census, Subject } from './subject';

/** The cards that there are too many or too few of. A deck may have several copies of a card. */
function discrepancies({ held, deck }: ReturnType<Census>): string[] {
  const surplus = new Map<string, number>();
  for (const card of held) surplus.set(card, (surplus.get(card) ?? 0) + 1);
  for (const card of deck) surplus.set(card, (surplus.get(card) ?? 0) - 1);
  return [...surplus]
    .filter(([, count]) => count !== 0)
    .map(([card, count]) => (count > 0 ? `${count} ${card} made` : `${-count} ${card} lost`));
}

/** Counts the cards after every step of so many matches, every other one with timeouts and leavers. */
export function conservesCards(subject: Subject, matches = 4): void {
  const { census } = subject;
  if (!census) throw new Error('A game that deals needs a census.ts');
  let counted = 0;
  for (const seed of range(matches)) {
    let step = 0;
    playMatch(subject, seed, seed % 2 === 0 ? ATTENTIVE : UNRULY, ({ state }) => {
      const cards = census(state);
      const faults = discrepancies(cards);
      if (faults.length > 0) throw new Error(`Seed ${seed}, step ${step}: ${faults.join(', ')}`);
      counted += cards.deck.length;
      step++;
    });
  }
  expect(counted, 'cards counted').toBeGreaterThan(0);
}
