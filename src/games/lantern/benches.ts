import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { owe } from './cards';
import { HAND_SIZE, NAPS_ALLOWED } from './limits';
import { tellAll } from './news';
import type { Person, State } from './shapes';

export function newPerson(status: Person['status']): Person {
  const ante = { antes: status === 'seated' ? 1 : 0, excused: false };
  return { status, hand: [], owed: 0, ales: 0, naps: 0, away: false, newcomer: false, acts: 0, ...ante };
}

export function giveTurn(state: State, seat: Seat): void {
  state.turn = seat;
  at(state.people, seat).newcomer = false;
  state.question++;
}

export function turnClockwise(state: State, from: Seat): void {
  const { order } = state;
  giveTurn(state, at(order, (order.indexOf(from) + 1) % order.length));
}

export function fallAsleep(state: State, seat: Seat): void {
  tellAll(state, 'slept', seat);
  owe(state, seat, 1);
  if (++at(state.people, seat).naps >= NAPS_ALLOWED) state.sleeper = seat;
  turnClockwise(state, seat);
}

export function sitDown(state: State, seat: Seat): void {
  const bard = (state.people[seat] ??= newPerson('gone'));
  if (!bard.excused) bard.antes++;
  Object.assign(bard, { status: 'seated', naps: 0, newcomer: true, excused: false });
  state.order.push(seat);
  // Nobody can put off a win by walking in on last orders.
  if (state.phase === 'lastOrders') state.decided.push(seat);
  tellAll(state, 'joined', seat);
  if (state.phase === 'opening') return;
  owe(state, seat, HAND_SIZE);
  if (state.turn === null) giveTurn(state, seat);
}

export function place(state: State, seat: Seat, after: Seat): void {
  state.order = state.order.filter((other) => other !== seat);
  state.order.splice(state.order.indexOf(after) + 1, 0, seat);
  tellAll(state, 'placed', seat);
}

/** Empties a bench. Whatever its Bard was attempting lapses, and all their cards go back to the deck. */
export function getUp(state: State, seat: Seat, status: 'under' | 'gone'): void {
  const bard = at(state.people, seat);
  const withdrawn = state.aside?.status === 'pending' && state.aside.seat === seat ? state.aside : null;
  if (withdrawn) state.aside = null;
  if (withdrawn?.card) bard.hand.push(withdrawn.card);
  const lapsed = state.interruptions.filter((made) => made.seat === seat || made.play === withdrawn?.number);
  for (const made of lapsed) if (made.held) at(state.people, made.seat).hand.push(made.card);
  if (state.phase === 'interruption' && lapsed.includes(at(state.interruptions, 0))) state.question++;
  state.interruptions = state.interruptions.filter((made) => !lapsed.includes(made));

  state.deck.push(...bard.hand.splice(0));
  Object.assign(bard, { status, owed: 0, newcomer: false, acts: bard.acts + 1 });
  if (status === 'under') bard.excused = true;
  if (state.sleeper === seat) state.sleeper = null;
  if (state.turn === seat) turnClockwise(state, seat);
  state.order = state.order.filter((other) => other !== seat);
  if (state.order.length === 0) state.turn = null;
  tellAll(state, status === 'under' ? 'evicted' : 'left', seat);
}
