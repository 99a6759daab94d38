// A turn, in the manual's order. Each step asks for a move, or passes on to the next if there is none to make.
import type { Seat, Table } from '../../engine/game';
import { at } from '../../engine/lists';
import { mayDefend, shield, strike, targetsOf } from './attacks';
import { FILES_LIMIT, MALWARE, purgedBy, type Card } from './cards';
import { mayFile } from './legal';
import { addToFiles, drawToHand, hackThePlanet, replenish, report, returnFiled, returnHeld } from './piles';
import { show, takeFromDeck, takeFromHand, takeSnoop } from './piles';
import { lastTurn, leftOf, rightOf, seatOnTurn } from './seats';
import type { End, Hackers, State } from './shapes';

const DUMPSTER_DRAW = 3;
const GARBAGE_DRAW = 3;

const handOnTurn = (state: State): Card[] => at(state.hands, seatOnTurn(state));
const filesOnTurn = (state: State): Card[] => at(state.files, seatOnTurn(state));

/** 4.2.1: add a card from your hand to your FILES, and do what it says. */
export function askToFile(state: State, table: Table<Hackers>): void {
  state.step = 'file';
  if (handOnTurn(state).some((card) => mayFile(card, filesOnTurn(state)))) return;
  report(state, { type: 'stuck', seat: seatOnTurn(state) }, table);
  askToTrim(state, table);
}

export function file(state: State, card: Card, end: End, table: Table<Hackers>): void {
  const seat = seatOnTurn(state);
  takeFromHand(state, seat, card);
  addToFiles(state, seat, card, table);
  const use = (): void => show(state, seat, card, table);

  if (card === 'dumpster') {
    use();
    drawToHand(state, DUMPSTER_DRAW, end, table);
    if (handOnTurn(state).length > 0) state.step = 'remove';
    else askToTrim(state, table);
  } else if (card === 'media') {
    use();
    drawToHand(state, 1, end, table);
    askToFile(state, table);
  } else if (MALWARE.includes(card)) {
    use();
    state.payload = takeFromDeck(state, 1, end, table)[0] ?? null;
    replenish(state, table);
    if (state.payload) state.step = 'payload';
    else askToTrim(state, table);
  } else if (card === 'diskette' && state.snoop === 'garbage') {
    use();
    filesOnTurn(state).push(state.snoop);
    report(state, { type: 'stole', seat, from: null }, table);
    takeSnoop(state, table);
    askToTrim(state, table);
  } else {
    const purged = purgedBy(card, filesOnTurn(state));
    state.targets = targetsOf(state, card);
    if (purged.length + state.targets.length > 0) use();
    if (purged.length > 0) returnFiled(state, seat, purged, table);
    attack(state, card, table);
  }
}

export function remove(state: State, card: Card, table: Table<Hackers>): void {
  const seat = seatOnTurn(state);
  takeFromHand(state, seat, card);
  state.removed.push(card);
  report(state, { type: 'removed', seat }, table);
  askToTrim(state, table);
}

/** The card that a Virus or Worm drew is filed, to no effect, or returned. Then the endgame starts. */
export function deliver(state: State, card: Card, keep: boolean, table: Table<Hackers>): void {
  state.payload = null;
  (keep ? addToFiles : returnHeld)(state, seatOnTurn(state), card, table);
  hackThePlanet(state, table);
  askToTrim(state, table);
}

/** Goes round the targets, stopping at each that may have a shield. */
function attack(state: State, attacker: Card, table: Table<Hackers>): void {
  const [victim] = state.targets;
  state.attacker = victim === undefined ? null : attacker;
  if (victim === undefined) askToTrim(state, table);
  else if (mayDefend(state, victim, attacker)) state.step = 'defend';
  else defend(state, victim, null, table);
}

export function defend(state: State, victim: Seat, hacker: Card | null, table: Table<Hackers>): void {
  const { attacker } = state;
  if (!attacker) throw new Error('There is no attack to meet');
  state.targets.shift();
  if (hacker) shield(state, victim, hacker, table);
  else strike(state, victim, attacker, table);
  attack(state, attacker, table);
}

/** 1.3: once the effect is done, FILES are cut back to three. */
function askToTrim(state: State, table: Table<Hackers>): void {
  if (filesOnTurn(state).length > FILES_LIMIT) state.step = 'trim';
  else askToDraw(state, table);
}

export function trim(state: State, card: Card, table: Table<Hackers>): void {
  returnFiled(state, seatOnTurn(state), [card], table);
  askToTrim(state, table);
}

/** 4.2.2: draw from the DECK, or take the SNOOP card. An empty SNOOP space means an empty DECK. */
function askToDraw(state: State, table: Table<Hackers>): void {
  if (state.snoop) state.step = 'draw';
  else askToPass(state, table);
}

export function draw(state: State, end: End, table: Table<Hackers>): void {
  const greedy = filesOnTurn(state).includes('garbage');
  if (greedy) show(state, seatOnTurn(state), 'garbage', table);
  drawToHand(state, greedy ? GARBAGE_DRAW : 1, end, table);
  askToPass(state, table);
}

export function snoop(state: State, table: Table<Hackers>): void {
  const card = state.snoop;
  if (!card) throw new Error('There is no card in the SNOOP space');
  handOnTurn(state).push(card);
  report(state, { type: 'snooped', seat: seatOnTurn(state), card }, table);
  takeSnoop(state, table);
  askToPass(state, table);
}

/** 4.2.3: pass a card to the left and, if there is another, one to the right. */
function askToPass(state: State, table: Table<Hackers>): void {
  if (handOnTurn(state).length > 0) state.step = 'pass';
  else endTurn(state, table);
}

export function pass(state: State, left: Card, right: Card | null, table: Table<Hackers>): void {
  const seat = seatOnTurn(state);
  const give = (card: Card, receiver: Seat): void => {
    takeFromHand(state, seat, card);
    at(state.hands, receiver).push(card);
  };
  give(left, leftOf(state, seat));
  if (right) give(right, rightOf(state, seat));
  report(state, { type: 'passed', seat, count: right ? 2 : 1 }, table);
  askToDiscard(state, table);
}

/** 4.2.4: return cards until only one is left in hand. */
function askToDiscard(state: State, table: Table<Hackers>): void {
  if (handOnTurn(state).length > 1) state.step = 'discard';
  else endTurn(state, table);
}

export function discard(state: State, card: Card, table: Table<Hackers>): void {
  takeFromHand(state, seatOnTurn(state), card);
  returnHeld(state, seatOnTurn(state), card, table);
  askToDiscard(state, table);
}

function endTurn(state: State, table: Table<Hackers>): void {
  if (state.turn < lastTurn(state)) {
    state.turn++;
    askToFile(state, table);
    return;
  }
  state.step = 'over';
  state.faceDown = [];
  report(state, { type: 'tallied' }, table);
  table.endHand();
}
