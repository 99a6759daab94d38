// Moving cards among the DECK, the SNOOP space and FILES, and telling the table as much as it can see.
import type { Seat, Table } from '../../engine/game';
import { at } from '../../engine/lists';
import { baudOf, without, type Card } from './cards';
import { seatOnTurn } from './seats';
import type { End, Hackers, HackersEvent, State } from './shapes';

/** Enough for a player who is handed a shared device to read what happened since their last turn. */
const LOG_LENGTH = 30;

export const copyEvent = (event: HackersEvent): HackersEvent =>
  event.type === 'returned' ? { ...event, cards: [...event.cards] } : { ...event };

export function report(state: State, event: HackersEvent, table: Table<Hackers>): void {
  state.log = [...state.log, copyEvent(event)].slice(-LOG_LENGTH);
  table.say(event, 'everyone');
}

/** A filed card as the other players see it. */
export const publicFace = ({ faceDown }: State, card: Card): Card | null =>
  faceDown.includes(card) ? null : card;

/** A face-down card is turned up when its effect is used. */
export function show(state: State, seat: Seat, card: Card, table: Table<Hackers>): void {
  if (!state.faceDown.includes(card)) return;
  state.faceDown = without(state.faceDown, card);
  report(state, { type: 'shown', seat, card }, table);
}

/** It is called once, by the player whose turn it is, and turns every filed card up. */
export function hackThePlanet(state: State, table: Table<Hackers>): void {
  if (state.calledOn !== null) return;
  const seat = seatOnTurn(state);
  state.calledOn = state.turn;
  state.shouted[seat] = true;
  state.encrypting = false;
  state.faceDown = [];
  report(state, { type: 'called', seat }, table);
}

/** The SNOOP space is filled whenever it can be. An empty DECK starts the endgame. */
export function replenish(state: State, table: Table<Hackers>): void {
  state.snoop ??= state.deck.shift() ?? null;
  if (state.deck.length === 0) hackThePlanet(state, table);
}

/** Takes what there is of `count` cards. The caller replenishes, once it has put them somewhere. */
export function takeFromDeck(state: State, count: number, end: End, table: Table<Hackers>): Card[] {
  const seat = seatOnTurn(state);
  const cards = end === 'top' ? state.deck.splice(0, count) : state.deck.splice(-count).reverse();
  if (cards.length === 0) return cards;
  if (end === 'bottom') show(state, seat, 'tap', table);
  report(state, { type: 'drew', seat, count: cards.length, end }, table);
  return cards;
}

export function drawToHand(state: State, count: number, end: End, table: Table<Hackers>): void {
  at(state.hands, seatOnTurn(state)).push(...takeFromDeck(state, count, end, table));
  replenish(state, table);
}

export function takeSnoop(state: State, table: Table<Hackers>): void {
  state.snoop = null;
  replenish(state, table);
}

export function takeFromHand(state: State, seat: Seat, card: Card): void {
  state.hands[seat] = without(at(state.hands, seat), card);
}

export function takeFromFiles(state: State, seat: Seat, cards: Card[]): void {
  state.files[seat] = without(at(state.files, seat), ...cards);
  state.faceDown = without(state.faceDown, ...cards);
}

export function putUnderDeck(state: State, cards: Card[], table: Table<Hackers>): void {
  state.deck.push(...cards);
  replenish(state, table);
}

export function returnFiled(state: State, seat: Seat, cards: Card[], table: Table<Hackers>): void {
  report(state, { type: 'returned', seat, cards: cards.map((card) => publicFace(state, card)) }, table);
  takeFromFiles(state, seat, cards);
  putUnderDeck(state, cards, table);
}

/** Returns a card that came from a hand, and so is seen only in Open Source. */
export function returnHeld(state: State, seat: Seat, card: Card, table: Table<Hackers>): void {
  report(state, { type: 'returned', seat, cards: [state.openSource ? card : null] }, table);
  putUnderDeck(state, [card], table);
}

/** However a 1200 comes to be filed, it sends its owner's Gibson back. */
export function addToFiles(state: State, seat: Seat, card: Card, table: Table<Hackers>): void {
  at(state.files, seat).push(card);
  if (state.encrypting) state.faceDown.push(card);
  report(state, { type: 'filed', seat, card: publicFace(state, card) }, table);
  if (baudOf(card) !== 1200 || !at(state.files, seat).includes('gibson')) return;
  show(state, seat, 'gibson', table);
  returnFiled(state, seat, ['gibson'], table);
}
