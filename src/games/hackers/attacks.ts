// The cards that reach into other players' FILES: the 1200 Hackers, Diskette and Scapegoat.
import type { Seat, Table } from '../../engine/game';
import { at } from '../../engine/lists';
import { ELITE, isImmune, lossTo, preyOf, SHIELDS, type Card } from './cards';
import { publicFace, putUnderDeck, report, returnFiled, show, takeFromFiles } from './piles';
import { faceUp, othersFrom, seatOnTurn } from './seats';
import type { Hackers, State } from './shapes';

// Everyone sees who is asked about a shield, so that must follow from the face-up cards alone.
const publicFiles = (state: State, seat: Seat): (Card | null)[] =>
  at(state.files, seat).map((card) => publicFace(state, card));

function mightHoldOneOf(state: State, seat: Seat, cards: readonly Card[]): boolean {
  const faces = publicFiles(state, seat);
  const inSight = [
    state.snoop,
    state.benched,
    ...state.files.flatMap((_, other) => publicFiles(state, other)),
  ];
  return cards.some((card) => faces.includes(card) || (faces.includes(null) && !inSight.includes(card)));
}

/** The seats where, for all that the table knows, the card may find what it is after. */
export function targetsOf(state: State, attacker: Card): Seat[] {
  return othersFrom(state, seatOnTurn(state)).filter((seat) => mightHoldOneOf(state, seat, preyOf(attacker)));
}

/** Whether, for all that the table knows, the seat may want a shield and have one. */
export function mayDefend(state: State, seat: Seat, attacker: Card): boolean {
  const faces = publicFiles(state, seat);
  // A shield and the card that it saves are two cards.
  if (faces.length < 2 || isImmune(attacker, faceUp(faces))) return false;
  return mightHoldOneOf(state, seat, preyOf(attacker)) && mightHoldOneOf(state, seat, SHIELDS);
}

export function shield(state: State, seat: Seat, card: Card, table: Table<Hackers>): void {
  report(state, { type: 'shielded', seat, card }, table);
  takeFromFiles(state, seat, [card]);
  putUnderDeck(state, [card], table);
}

export function strike(state: State, victim: Seat, attacker: Card, table: Table<Hackers>): void {
  const files = at(state.files, victim);
  if (isImmune(attacker, files) && files.some((card) => preyOf(attacker).includes(card))) {
    show(state, victim, 'agent', table);
    report(state, { type: 'immune', seat: victim }, table);
  }
  const lost = lossTo(attacker, files);
  if (lost.length === 0) return;
  if (ELITE.includes(attacker)) returnFiled(state, victim, lost, table);
  else seize(state, victim, attacker, lost, table);
}

/** Stolen and swapped cards lie face up, since everyone knows what they are. Their own effects don't fire. */
function seize(state: State, victim: Seat, attacker: Card, lost: Card[], table: Table<Hackers>): void {
  const seat = seatOnTurn(state);
  takeFromFiles(state, victim, lost);
  at(state.files, seat).push(...lost);
  if (attacker === 'scapegoat') {
    takeFromFiles(state, seat, [attacker]);
    at(state.files, victim).push(attacker);
  }
  report(state, { type: attacker === 'scapegoat' ? 'swapped' : 'stole', seat, from: victim }, table);
}
