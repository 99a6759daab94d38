import type { Seat, Table } from '../../engine/game';
import { at } from '../../engine/lists';
import { tidyLine, tidyWord } from '../../equipment/words';
import { tellAll } from './news';
import type { Lantern, State } from './shapes';

/** The card among these that a typed name means. */
export function findCard(cards: readonly string[], name: string): string | undefined {
  const wanted = tidyWord(name);
  return cards.find((card) => tidyWord(card) === wanted);
}

/** The names that are neither known nor repeats. */
export function freshCards(names: string[], known: string[] = []): string[] {
  const seen = new Set(known.map(tidyWord));
  return names.filter((name) => !seen.has(tidyWord(name)) && seen.add(tidyWord(name)));
}

/** Reads a typed list. A card can hold no colon or semicolon, since the notation sets cards off with them. */
export function cardsIn(list: string): string[] {
  return list.replaceAll(':', ' ').split(/[;\n]/).map(tidyLine).filter(Boolean);
}

export function takeCard(pile: string[], name: string): string | null {
  const card = findCard(pile, name);
  return card === undefined ? null : at(pile.splice(pile.indexOf(card), 1), 0);
}

export function owe(state: State, seat: Seat, cards: number): void {
  const bard = at(state.people, seat);
  if (bard.status === 'seated') bard.owed += cards;
}

/** Hands out what is owed, for as long as the deck and then the burned cards last. */
export function handOut(state: State, table: Table<Lantern>): void {
  for (const bard of state.people) {
    for (; bard.owed > 0 && state.deck.length + state.burned.length > 0; bard.owed--) {
      if (state.deck.length === 0) {
        state.deck = state.burned.splice(0);
        tellAll(state, 'reshuffled', state.barkeep);
      }
      bard.hand.push(table.draw(state.deck));
    }
  }
}
