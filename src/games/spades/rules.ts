// Spades by rule 1250.15 of Ackanomic, by Joseph DeVincentis. Where that is silent, or has a human referee:
// - an illegal card is refused, so nobody is ever penalised for a misplay;
// - Blind Nil counts as a bid of 0 for the first lead, and a failed nil's tricks count for the team;
// - a decided hand is finished when the player on turn says so, and only if they can tell that it is decided;
// - a concession stands until it is taken back, and a bot plays on for anyone who leaves;
// - the table may agree on another target than 500.
import type { Game, Prompt, Seat, Table, Viewer } from '../../engine/game';
import { at, range, sum } from '../../engine/lists';
import { DECK, sortCards, type Card } from '../../equipment/cards';
import { seatToPlay, trickAt, tricksFinished } from '../../equipment/trick-history';
import { winningSeat } from '../../equipment/tricks';
import { check, choices, playableCards } from './legal';
import { biddingOrder, firstLeader } from './order';
import { endingByScore, mayBidBlind, standingOf, tricksTaken } from './scoring';
import { eventSchema, HAND_SIZE, moveSchema, SEATS, TRUMPS, viewSchema } from './shapes';
import type { Bid, Ending, Move, Spades, State, View } from './shapes';
import { otherTeam, partnerOf, seatsOf, teamOf } from './teams';

/** How long, in milliseconds, people are given to take in a finished trick and a finished hand. */
export const LINGER = { trick: 1600, hand: 3500 };

/** The missed time limits that forfeit the game: by one player running, and by one team in all. */
export const FORFEIT = { running: 3, total: 7 };
const TIMEOUT_BID = 2;

const EVERY_SEAT = range(SEATS);

function setup(table: Table<Spades>): State {
  return {
    target: table.options.target,
    sheet: [],
    ending: null,
    conceded: EVERY_SEAT.map(() => false),
    waverings: EVERY_SEAT.map(() => 0),
    misses: EVERY_SEAT.map(() => ({ total: 0, running: 0 })),
    turns: 0,
    turn: null,
    phase: 'scored',
    hands: [],
    received: [],
    unseen: [],
    bids: [],
    played: [],
    leaders: [],
    finishedAt: null,
  };
}

function ask(state: State, seat: Seat): void {
  state.turn = seat;
  state.turns++;
}

/** Thirteen cards each. A team that is 200 or more behind does not see them yet. */
function deal(state: State, table: Table<Spades>): void {
  const { totals } = standingOf(state.sheet);
  const handSizes = EVERY_SEAT.map(() => HAND_SIZE);
  state.hands = table.deal(DECK, handSizes).hands.map(sortCards);
  state.unseen = EVERY_SEAT.map((seat) => mayBidBlind(totals, teamOf(seat)));
  state.bids = EVERY_SEAT.map(() => null);
  state.received = EVERY_SEAT.map(() => null);
  state.played = [];
  state.leaders = [];
  state.finishedAt = null;
  state.phase = 'bidding';
  table.say({ type: 'dealt' }, 'everyone');
  ask(state, at(biddingOrder(state), 0));
}

function look(state: State, seat: Seat, table: Table<Spades>): void {
  state.unseen[seat] = false;
  table.say({ type: 'looked', seat }, 'everyone');
  ask(state, seat);
}

function bid(state: State, seat: Seat, made: Bid, table: Table<Spades>): void {
  state.bids[seat] = made;
  table.say({ type: 'bid', seat, bid: made }, 'everyone');
  if (state.bids.includes(null)) ask(state, (seat + 1) % SEATS);
  else endBidding(state);
}

/** Everyone now sees their cards, and a lone Blind Nil starts the exchange. */
function endBidding(state: State): void {
  state.unseen.fill(false);
  const blind = EVERY_SEAT.filter((bidder) => state.bids[bidder] === 'blind');
  if (blind.length === 1) {
    state.phase = 'exchanging';
    ask(state, at(blind, 0));
  } else {
    startPlay(state);
  }
}

/** The Blind Nil bidder gives a card, and then their partner gives one back, perhaps the same. */
function give(state: State, seat: Seat, card: Card, table: Table<Spades>): void {
  const partner = partnerOf(seat);
  state.hands[seat] = at(state.hands, seat).filter((held) => held !== card);
  state.hands[partner] = sortCards([...at(state.hands, partner), card]);
  state.received[partner] = card;
  table.say({ type: 'gave', seat }, 'everyone');
  table.say({ type: 'received', card }, [partner]);
  if (state.bids[seat] === 'blind') ask(state, partner);
  else startPlay(state);
}

function startPlay(state: State): void {
  const leader = firstLeader(biddingOrder(state), state.bids);
  state.phase = 'playing';
  state.leaders = [leader];
  ask(state, leader);
}

/** The highest spade takes a trick, or failing that the highest card of the suit led. Its player leads next. */
function lay(state: State, seat: Seat, card: Card): void {
  state.hands[seat] = at(state.hands, seat).filter((held) => held !== card);
  state.played.push(card);
  if (state.played.length % SEATS === 0)
    state.leaders.push(winningSeat(trickAt(state, tricksFinished(state) - 1), SEATS, TRUMPS));
}

function play(state: State, seat: Seat, card: Card, table: Table<Spades>): void {
  lay(state, seat, card);
  table.say({ type: 'played', seat, card }, 'everyone');
  if (state.played.length % SEATS === 0)
    table.say({ type: 'trickTaken', seat: seatToPlay(state) }, 'everyone');
  if (state.played.length === DECK.length) scoreHand(state, table);
  else ask(state, seatToPlay(state));
}

/** Plays out a hand whose tricks are beyond doubt, so that any legal cards will do. */
function finish(state: State, seat: Seat, table: Table<Spades>): void {
  state.finishedAt = state.played.length;
  while (state.played.length < DECK.length) {
    const player = seatToPlay(state);
    lay(state, player, at(playableCards(at(state.hands, player), state.played), 0));
  }
  table.say({ type: 'finished', seat, cards: state.played.slice(state.finishedAt) }, 'everyone');
  table.say({ type: 'trickTaken', seat: seatToPlay(state) }, 'everyone');
  scoreHand(state, table);
}

function scoreHand(state: State, table: Table<Spades>): void {
  state.sheet.push({ bids: state.bids.filter((made) => made !== null), tricks: tricksTaken(state) });
  state.phase = 'scored';
  state.turn = null;
  const { totals } = standingOf(state.sheet);
  table.say({ type: 'handScored', totals }, 'everyone');
  const ending = endingByScore(totals, state.target);
  if (ending) endGame(state, ending, table);
  else table.endHand();
}

function endGame(state: State, ending: Ending, table: Table<Spades>): void {
  state.ending = ending;
  state.turn = null;
  table.say({ type: 'ended', ending: { ...ending } }, 'everyone');
  table.endHand();
}

/** It takes both partners to concede. */
function waver(state: State, seat: Seat, concedes: boolean, table: Table<Spades>): void {
  state.conceded[seat] = concedes;
  state.waverings[seat] = at(state.waverings, seat) + 1;
  table.say({ type: concedes ? 'conceded' : 'resumed', seat }, 'everyone');
  if (concedes && state.conceded[partnerOf(seat)])
    endGame(state, { winner: otherTeam(teamOf(seat)), by: 'concession' }, table);
}

function makeMove(state: State, seat: Seat, move: Move, table: Table<Spades>): void {
  switch (move.type) {
    case 'blind':
      bid(state, seat, 'blind', table);
      break;
    case 'look':
      look(state, seat, table);
      break;
    case 'bid':
      bid(state, seat, move.tricks, table);
      break;
    case 'give':
      give(state, seat, move.card, table);
      break;
    case 'play':
      play(state, seat, move.card, table);
      break;
    case 'finish':
      finish(state, seat, table);
      break;
    case 'concede':
    case 'resume':
      waver(state, seat, move.type === 'concede', table);
      break;
  }
}

/** A player who misses the time limit looks at their hand, bids 2, or parts with a legal card at random. */
function timeOut(state: State, seat: Seat, table: Table<Spades>): void {
  const misses = at(state.misses, seat);
  misses.total++;
  misses.running++;
  table.say({ type: 'missed', seat }, 'everyone');
  const teamMisses = sum(seatsOf(teamOf(seat)).map((member) => at(state.misses, member).total));
  if (misses.running >= FORFEIT.running || teamMisses >= FORFEIT.total)
    endGame(state, { winner: otherTeam(teamOf(seat)), by: 'forfeit' }, table);
  else if (state.unseen[seat]) look(state, seat, table);
  else if (state.phase === 'bidding') bid(state, seat, TIMEOUT_BID, table);
  else makeMove(state, seat, table.pick(choices(view(state, seat))), table);
}

const TURN_MOVES: Move['type'][] = ['blind', 'look', 'bid', 'give', 'play', 'finish'];

function prompts({ turn, turns, phase, sheet, conceded, waverings }: State): Prompt[] {
  const offers = EVERY_SEAT.map((seat): Prompt => ({
    id: `concede-${sheet.length}-${seat}-${at(waverings, seat)}`,
    seat,
    optional: true,
    accepts: ['concede', 'resume'],
  }));
  if (turn === null) return offers;
  // A bot answers only its turn, so joining a partner's concession has to be an answer to that.
  const accepts = conceded[partnerOf(turn)] ? [...TURN_MOVES, 'concede'] : [...TURN_MOVES];
  return [
    { id: `turn-${turns}`, seat: turn, accepts, ...(phase !== 'playing' && { clock: 'long' }) },
    ...offers,
  ];
}

function view(state: State, seat: Viewer): View {
  return {
    seat,
    phase: state.phase,
    turn: state.turn,
    target: state.target,
    sheet: state.sheet.map(({ bids, tricks }) => ({ bids: [...bids], tricks: [...tricks] })),
    ending: state.ending && { ...state.ending },
    bids: [...state.bids],
    unseen: [...state.unseen],
    conceded: [...state.conceded],
    misses: state.misses.map((misses) => ({ ...misses })),
    played: [...state.played],
    leaders: [...state.leaders],
    finishedAt: state.finishedAt,
    holding: state.hands.map((hand) => hand.length),
    hand: seat === null || state.unseen[seat] ? [] : [...at(state.hands, seat)],
    received: seat === null ? null : at(state.received, seat),
  };
}

export const rules: Game<Spades> = {
  version: 1,
  options: { target: { kind: 'integer', initial: 500, min: 50, max: 1000, suggested: [200, 300, 500] } },
  move: moveSchema,
  dealing: { deal, view: viewSchema, event: eventSchema },
  setup,
  prompts,
  view,
  choices,
  check,

  apply(state, moves, table) {
    for (const { seat, move } of moves) {
      if (TURN_MOVES.includes(move.type)) at(state.misses, seat).running = 0;
      makeMove(state, seat, move, table);
    }
  },

  on(state, happening, table) {
    // A seat that has been left is still prompted, so a bot takes it over.
    if (happening.type === 'timeout') timeOut(state, happening.seat, table);
  },

  holdings: ({ hands }) => hands.map((hand, seat) => ({ seat, kind: 'hand', items: [...hand] })),
  scores({ sheet }) {
    const { totals } = standingOf(sheet);
    return EVERY_SEAT.map((seat) => at(totals, teamOf(seat)));
  },

  outcome: ({ ending }) => (ending ? { winners: seatsOf(ending.winner) } : undefined),

  linger(events) {
    if (events.some(({ type }) => type === 'handScored')) return LINGER.hand;
    return events.some(({ type }) => type === 'trickTaken') ? LINGER.trick : 0;
  },
};
