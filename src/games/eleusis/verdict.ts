// What follows from Deus's verdict on a play: section 5, steps h to l.
import type { Seat, Table } from '../../engine/game';
import { at } from '../../engine/lists';
import { packOf, sortCards, without, type Card } from './cards';
import type { Eleusis, Pending, Play, State, Verdict } from './shapes';

const MARK_EVERY = 10;
export const PENALTY = { eachCard: 2, noPlay: 5, overthrow: 5 };
export const NO_PLAY_REWARD = 4;
/** The cards after which sudden death begins. */
export const SUDDEN_DEATH = { plain: 40, underProphet: 30 };

/** Another shuffled pack is added whenever the stock runs short. */
function dealTo(state: State, seat: Seat, count: number, table: Table<Eleusis>): void {
  while (state.terms && state.stock.length < count) {
    state.stock.push(...table.shuffle(packOf(state.terms)));
    state.packs++;
  }
  state.hands[seat] = sortCards([...at(state.hands, seat), ...state.stock.splice(0, count)]);
}

/** Every tenth card is marked. The plain count stands still while there is a Prophet, who has a count of their own. */
function lay(state: State, seat: Seat, cards: Card[]): Play['laid'] {
  const { prophet } = state;
  state.hands[seat] = without(at(state.hands, seat), cards);
  return cards.map((card) => {
    const count = prophet ? ++prophet.cards : ++state.counted;
    if (count % MARK_EVERY !== 0) return { card, mark: null };
    return { card, mark: prophet ? '!' : '*' };
  });
}

/** A wrong No Play costs the card that fits, unless the Prophet picked one that does not. */
function cardsToLay({ noPlay, cards, call }: Pending, { card }: Verdict): Card[] {
  if (!noPlay) return cards;
  return card !== null && (call?.card ?? card) === card ? [card] : [];
}

function exchangeHand(state: State, seat: Seat, table: Table<Eleusis>): void {
  const old = at(state.hands, seat).splice(0);
  state.discards.push(...old);
  dealTo(state, seat, Math.max(0, old.length - NO_PLAY_REWARD), table);
}

function overthrow(state: State, seat: Seat, table: Table<Eleusis>): void {
  state.prophet = null;
  dealTo(state, seat, PENALTY.overthrow, table);
  table.say({ type: 'overthrown', seat }, 'everyone');
}

function proclaim(state: State, { seat, laid }: Play, table: Table<Eleusis>): void {
  state.prophet = { seat, since: state.plays.length, cards: 0 };
  state.pastProphets.push(seat);
  const last = laid.at(-1);
  if (last) last.mark = '!';
  table.say({ type: 'prophesied', seat }, 'everyone');
}

export function settle(state: State, pending: Pending, verdict: Verdict, table: Table<Eleusis>): void {
  const { seat, noPlay, cards, call, prophesy } = pending;
  const { prophet } = state;
  const { right } = verdict;
  const overthrew = call !== null && (call.right !== right || call.card !== verdict.card);
  const play: Play = {
    seat,
    noPlay,
    cards,
    call,
    right,
    overthrew,
    laid: lay(state, seat, cardsToLay(pending, verdict)),
  };
  state.plays.push(play);
  state.pending = null;

  // Whoever brings down a Prophet goes unpunished.
  const punished = !right && !overthrew;
  const due = noPlay ? PENALTY.noPlay : PENALTY.eachCard * cards.length;
  table.say({ type: 'judged', seat, right, penalty: punished ? due : 0 }, 'everyone');
  if (punished) dealTo(state, seat, due, table);
  if (right && noPlay) exchangeHand(state, seat, table);
  if (prophet && overthrew) overthrow(state, prophet.seat, table);

  if (punished && state.suddenDeath) {
    state.expelled.push(seat);
    table.say({ type: 'expelled', seat }, 'everyone');
  } else if (prophesy && at(state.hands, seat).length > 0) {
    proclaim(state, play, table);
  }

  const reached = prophet ? prophet.cards >= SUDDEN_DEATH.underProphet : state.counted >= SUDDEN_DEATH.plain;
  if (reached && !state.suddenDeath) {
    state.suddenDeath = true;
    table.say({ type: 'suddenDeath' }, 'everyone');
  }
}
