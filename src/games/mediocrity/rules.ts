// Mediocrity: Ackanomic rule 1250.17, by Guy Fawkes (Robert Shimmin), after Douglas Hofstadter's game.
// Deviations: the table's pace replaces the days of a round, and nobody wins after 10n rounds or with two left.
import * as v from 'valibot';
import type { Game, Seat, SeatMove, Table } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { about } from './about';
import type { Mediocrity, Move, Round, State, View } from './shapes';
import { liveScores, pointsNeeded, pointsScored, sift } from './sifting';

export const ROUNDS_PER_PLAYER = 10;
const ROUNDS_KEPT = 10;

/** Long enough to follow the picks being laid out and struck. The scores get as long at the end. */
export const REVEAL_MS = 3200;

/** Whoever sent no number is given one at random. The most mediocre pick scores a point. */
function resolveRound(state: State, moves: SeatMove<Move>[], table: Table<Mediocrity>): void {
  const round: Round = { picks: state.scores.map(() => null), drawn: [] };
  for (const { seat, move } of moves) round.picks[seat] = move.number;
  round.drawn = state.playing.filter((seat) => round.picks[seat] === null);
  for (const seat of round.drawn) round.picks[seat] = 1 + table.random(state.highest);

  const { seat: scorer } = sift(round.picks);
  if (scorer !== null) state.scores[scorer] = at(state.scores, scorer) + 1;
  state.played++;
  state.recent = [...state.recent, round].slice(-ROUNDS_KEPT);
  table.say({ type: 'reveal', round: copyRound(round) }, 'everyone');
  endRound(state, table);
}

/** Once the scores add up to 2n, the most mediocre of them wins, if there is one. */
function endRound(state: State, table: Table<Mediocrity>): void {
  if (pointsScored(state) >= pointsNeeded(state)) {
    const scores = liveScores(state);
    table.say({ type: 'judged', scores }, 'everyone');
    if (sift(scores).seat !== null) state.ending = 'won';
  }
  if (state.played >= ROUNDS_PER_PLAYER * state.playing.length) state.ending ??= 'tooLong';
  state.highest = 2 * state.playing.length;
}

/** The range stays as it is until the next round, since others may have sealed a number near its top. */
function leave(state: State, seat: Seat, table: Table<Mediocrity>): void {
  state.playing = state.playing.filter((other) => other !== seat);
  table.say({ type: 'left', seat }, 'everyone');
  if (state.playing.length < about.minSeats) state.ending = 'tooFew';
}

function winners(state: State): Seat[] {
  const { seat } = sift(liveScores(state));
  return state.ending === 'won' && seat !== null ? [seat] : [];
}

export function isPicking({ viewer, playing, ending }: View): boolean {
  return viewer !== null && playing.includes(viewer) && !ending;
}

const copyRound = ({ picks, drawn }: Round): Round => ({ picks: [...picks], drawn: [...drawn] });

export const rules: Game<Mediocrity> = {
  version: 1,
  options: {},
  move: v.object({ type: v.literal('pick'), number: v.pipe(v.number(), v.safeInteger(), v.minValue(1)) }),

  setup: ({ seats }) => ({
    scores: range(seats).map(() => 0),
    playing: range(seats),
    highest: 2 * seats,
    played: 0,
    recent: [],
    ending: null,
  }),

  prompts: ({ playing, played }) =>
    playing.map((seat) => ({ id: `pick-${played + 1}`, seat, sealed: 'first' })),

  view: ({ scores, playing, highest, played, recent, ending }, viewer) => ({
    viewer,
    scores: [...scores],
    playing: [...playing],
    highest,
    played,
    recent: recent.map(copyRound),
    ending,
  }),

  choices: (view) =>
    range(isPicking(view) ? view.highest : 0).map((below) => ({ type: 'pick', number: below + 1 })),

  check(view, { number }) {
    if (!isPicking(view)) return { code: 'notPlaying' };
    return number > view.highest ? { code: 'tooHigh', detail: String(view.highest) } : undefined;
  },

  apply: resolveRound,

  on(state, happening, table) {
    // A timeout needs nothing here: the round's `apply` follows, and finds that seat's pick missing.
    if (happening.type === 'leave') leave(state, happening.seat, table);
  },

  scores: ({ scores }) => [...scores],
  outcome: (state) => (state.ending ? { winners: winners(state) } : undefined),
  linger: (events) => REVEAL_MS * events.filter(({ type }) => type !== 'left').length,
};
