// From the end of a round's play to the next round: the score, the opened rule, and section 11's vote on an error.
import type { Seat, Table } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { slipsIn } from './evidence';
import { freeNote, parseLaw } from './law';
import { ERROR_COST, scoreRound } from './scoring';
import { LENGTHS, type Eleusis, type Ending, type State } from './shapes';

/** Only its author's device checked a note's length, so what comes out may be far longer than was allowed. */
const LONGEST_NOTE = freeNote('').length + LENGTHS.rule;

/** The hand is opened for the audit only now, when nothing in it can matter any more. */
function closeRound(state: State, table: Table<Eleusis>): void {
  state.phase = 'done';
  state.awaited = [];
  table.endHand();
}

export function endRound(state: State, ending: Ending, table: Table<Eleusis>): void {
  const handSizes = state.hands.map((hand) => hand.length);
  const points = ending === 'skipped' ? handSizes.map(() => 0) : scoreRound(state, handSizes);
  state.sheet.push({ ending, points, terms: state.terms, rule: null, slips: null, error: null });
  state.phase = 'opening';
  state.pending = null;
  state.lapses = 0;
  table.say({ type: 'roundEnded', ending }, 'everyone');
  if (ending === 'skipped') closeRound(state, table);
}

/** With no `note`, the rule is lost for good. */
export function openRule(state: State, note: string | undefined, table: Table<Eleusis>): void {
  const result = at(state.sheet, state.deus);
  result.rule = note?.slice(0, LONGEST_NOTE) ?? null;
  const law = parseLaw(result.rule ?? '');
  result.slips = law ? slipsIn(law, state).length : null;
  state.phase = 'review';
  state.awaited = range(table.seats).filter((seat) => seat !== state.deus);
  table.say({ type: 'opened', shown: note !== undefined }, 'everyone');
}

/** One claim is enough to call a vote of the whole table, in which it counts as a yes. */
export function review(state: State, seat: Seat, error: boolean, table: Table<Eleusis>): void {
  state.awaited = (error ? range(table.seats) : state.awaited).filter((other) => other !== seat);
  if (error) {
    state.phase = 'voting';
    state.accusers = [seat];
    table.say({ type: 'accused', seat }, 'everyone');
  } else if (state.awaited.length === 0) {
    closeRound(state, table);
  }
}

export function vote(state: State, seat: Seat, error: boolean, table: Table<Eleusis>): void {
  state.awaited = state.awaited.filter((other) => other !== seat);
  if (error) state.accusers.push(seat);
  if (state.awaited.length > 0) return;
  const result = at(state.sheet, state.deus);
  result.error = state.accusers.length > table.seats / 2;
  if (result.error) result.points[state.deus] = at(result.points, state.deus) - ERROR_COST;
  table.say({ type: 'voted', error: result.error }, 'everyone');
  closeRound(state, table);
}
