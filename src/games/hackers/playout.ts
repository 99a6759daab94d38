// Plays a guessed position on by the real rules, with every seat on a rule of thumb that is quick to work out.
import { seededChance } from '../../engine/chance';
import type { Seat, Table } from '../../engine/game';
import { at } from '../../engine/lists';
import { baudOf, ELITE, FILES_LIMIT, lossTo, MALWARE, scoreOf, SHIELDS, valueAmong, valueOf } from './cards';
import type { Card } from './cards';
import { mayFile } from './legal';
import { askedSeat, makeMove } from './rules';
import type { Hackers, Move, State } from './shapes';

/** Once the cards are dealt the rules take no chance, and here nobody is listening. */
const SILENT_TABLE: Table<Hackers> = {
  ...seededChance(0),
  seats: 0,
  roles: [],
  options: { openSource: false, encrypted: false },
  duel: false,
  say: () => undefined,
  endHand: () => undefined,
  stir: () => undefined,
};

/** What a card from the DECK is expected to add. */
const BLIND_DRAW = 2;

function cheapest(files: readonly Card[]): Card {
  let [found, least] = [at(files, 0), Infinity];
  for (const card of files) {
    const worth = valueAmong(card, files);
    if (worth < least) [found, least] = [card, worth];
  }
  return found;
}

function isLeading({ files }: State, seat: Seat): boolean {
  const own = scoreOf(at(files, seat));
  return files.every((theirs) => scoreOf(theirs) <= own);
}

/** Roughly what filing a card would gain. */
function appeal(state: State, seat: Seat, card: Card): number {
  const files = at(state.files, seat);
  const baud = baudOf(card);
  let gain = valueAmong(card, files);
  let room = FILES_LIMIT - files.length;
  for (const held of files) {
    const clashes =
      (held === 'gibson' && baud === 1200) ||
      (card === 'gibson' && baudOf(held) === 1200) ||
      (card === 'officer' && baudOf(held) === 300);
    if (!clashes) continue;
    gain -= valueOf(held);
    room++;
  }
  if (room <= 0) gain = Math.max(0, gain - valueAmong(cheapest(files), files));
  if (card === 'media') return gain + 2;
  if (MALWARE.includes(card)) return state.calledOn !== null ? 1 : isLeading(state, seat) ? 4 : -3;
  if (!ELITE.includes(card) && card !== 'diskette' && card !== 'scapegoat') return gain;
  for (const theirs of state.files) if (theirs !== files) gain += scoreOf(lossTo(card, theirs)) / 2;
  return gain;
}

/** Most appealing first. */
function ranked(state: State, seat: Seat, cards: readonly Card[]): Card[] {
  const rated = cards.map((card) => ({ card, worth: appeal(state, seat, card) }));
  return rated.sort((first, second) => second.worth - first.worth).map(({ card }) => card);
}

function quickMove(state: State, seat: Seat): Move {
  const [hand, files] = [at(state.hands, seat), at(state.files, seat)];
  switch (state.step) {
    case 'file': {
      const allowed = hand.filter((card) => mayFile(card, files));
      return { type: 'file', card: at(ranked(state, seat, allowed), 0), end: 'top' };
    }
    case 'payload': {
      const card = state.payload ?? at(hand, 0);
      const costsGibson = baudOf(card) === 1200 && files.includes('gibson');
      return costsGibson ? { type: 'return', card } : { type: 'file', card, end: 'top' };
    }
    case 'defend': {
      const card = files.find((held) => SHIELDS.includes(held));
      return card && state.attacker !== 'scapegoat' ? { type: 'shield', card } : { type: 'allow' };
    }
    case 'trim':
      return { type: 'return', card: cheapest(files) };
    case 'draw': {
      const tempting = state.snoop !== null && appeal(state, seat, state.snoop) > BLIND_DRAW;
      return tempting || state.deck.length === 0 ? { type: 'snoop' } : { type: 'draw', end: 'top' };
    }
    case 'pass': {
      const worstFirst = ranked(state, seat, hand).reverse();
      return { type: 'pass', left: at(worstFirst, 0), right: worstFirst[1] ?? null };
    }
    default:
      return { type: state.step === 'remove' ? 'remove' : 'return', card: cheapest(hand) };
  }
}

/** The scores so many turns after a move, or at the end. The position is left as it was. */
export function playOut(position: State, first: Move, turns: number): number[] {
  const state: State = {
    ...position,
    shouted: [...position.shouted],
    deck: [...position.deck],
    hands: position.hands.map((hand) => [...hand]),
    files: position.files.map((files) => [...files]),
    removed: [],
    targets: [...position.targets],
  };
  makeMove(state, askedSeat(state), first, SILENT_TABLE);
  while (state.step !== 'over' && state.turn < position.turn + turns) {
    const seat = askedSeat(state);
    state.log = [];
    makeMove(state, seat, quickMove(state, seat), SILENT_TABLE);
  }
  return state.files.map(scoreOf);
}
