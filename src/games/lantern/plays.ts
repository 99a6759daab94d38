import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { tidyPassage } from '../../equipment/words';
import { giveTurn, turnClockwise } from './benches';
import { owe, takeCard } from './cards';
import { sizeOf } from './limits';
import { tellAll } from './news';
import type { Passage, Reason, State, View } from './shapes';

type Told = Pick<View, 'tale' | 'aside'>;

/** The plays that can be interrupted: those in the tale, and the latest attempt whatever became of it. */
export const playsOf = ({ tale, aside }: Told): Passage[] => (aside ? [...tale, aside] : tale);

/** With no number, the latest. */
export function findPlay(told: Told, number: number | null): Passage | undefined {
  return playsOf(told).findLast((play) => number === null || play.number === number);
}

function passageBy(state: State, seat: Seat, text: string, status: Passage['status']): Passage {
  const number = ++state.attempts;
  return { number, seat, card: null, text: tidyPassage(text), status, loose: false, ties: [], cut: null };
}

function addToTale(state: State, passage: Passage): void {
  state.tale.push(passage);
  state.room -= sizeOf(passage.text);
  state.aside = null;
}

export function attempt(state: State, seat: Seat, name: string | null, text: string): void {
  const bard = at(state.people, seat);
  const card = name === null ? null : takeCard(bard.hand, name);
  state.aside = { ...passageBy(state, seat, text, 'pending'), card };
  bard.naps = 0;
  tellAll(state, 'attempted', seat, card);
}

export function pass(state: State, seat: Seat, discard: string | null): void {
  const bard = at(state.people, seat);
  const card = discard === null ? null : takeCard(bard.hand, discard);
  if (card) state.burned.push(card);
  bard.naps = 0;
  owe(state, seat, 1);
  tellAll(state, 'passed', seat, card);
  turnClockwise(state, seat);
}

export function verify(state: State, play: Passage, loose: boolean, names: string[]): void {
  const { seat, card } = play;
  const ties = names.flatMap((name) => takeCard(state.looseEnds, name) ?? []);
  state.burned.push(...ties);
  at(state.people, seat).ales += ties.length;
  if (card) (loose ? state.looseEnds : state.burned).push(card);
  addToTale(state, { ...play, status: 'told', loose, ties });
  tellAll(state, loose ? 'loosened' : 'verified', seat, card);
  for (const tie of ties) tellAll(state, 'tied', seat, tie);
}

export function deny(state: State, play: Passage, reason: Reason): void {
  play.status = 'denied';
  if (play.card) {
    state.burned.push(play.card);
    owe(state, play.seat, 2);
  }
  tellAll(state, 'denied', play.seat, play.card, reason);
  turnClockwise(state, play.seat);
}

export function interrupt(state: State, seat: Seat, play: Passage, name: string): void {
  const card = takeCard(at(state.people, seat).hand, name);
  state.interruptions.push({ seat, play: play.number, card: card ?? name, held: card !== null });
  if (state.phase === 'lastOrders') state.decided.push(seat);
  tellAll(state, 'interrupting', seat, card ?? name);
}

/** Replies to the first interruption. The reasons to deny it are tried in the rulebook's order. */
export function answerInterruption(state: State, reply: 'allow' | 'overrule' | 'late'): void {
  const { seat, card, held, play: number } = at(state.interruptions.splice(0, 1), 0);
  const play = findPlay(state, number);
  if (held) state.burned.push(card);
  if (!held) {
    owe(state, seat, 1);
    tellAll(state, 'notHeld', seat, card);
  } else if (reply === 'overrule') {
    owe(state, seat, 2);
    tellAll(state, 'overruled', seat, card);
  } else if (reply === 'late' || !play || (play.cut && play.cut.card !== card)) {
    owe(state, seat, 1);
    tellAll(state, 'tooLate', seat, card);
  } else {
    play.cut = { seat, card };
    owe(state, play.seat, 1);
    giveTurn(state, seat);
    tellAll(state, 'tookOver', seat, card);
  }
}

export function finish(state: State, seat: Seat, text: string): void {
  if (tidyPassage(text)) addToTale(state, passageBy(state, seat, text, 'ending'));
  state.phase = 'over';
}
