// Tromino Go: Ackanomic rule 1250.11, by /dev/joe (Joseph DeVincentis), after a game by Sid Sackson. Numbers in
// comments are its clauses. Deviations: the table's pace replaces the three days of 9; an illegal play is refused,
// so 10 never has to undo one; and a round is tied after six passes in a row or sixty moving turns.
import * as v from 'valibot';
import type { Game, Prompt, Seat, Table } from '../../engine/game';
import { at, sum } from '../../engine/lists';
import { toEach } from '../../engine/rewards';
import { frozen } from '../../equipment/frozen';
import { Field } from './field';
import { check } from './legal';
import { MOST_MOVING_TURNS, MOST_PASSES, POINTS_TO_WIN, RECAP_MS } from './limits';
import { dueIn, isMoving, opponentOf } from './placing';
import type { Ending, Move, Result, Round, State, TrominoGo, Turn } from './shapes';
import { countSurrounded, groupsIn } from './surround';
import { covers, placeOf, TURNS } from './tromino';

type Play = Extract<Move, { type: 'place' | 'move' | 'pass' }>;

function newRound(starter: Seat): Round {
  return frozen({
    starter,
    pieces: [],
    turns: 0,
    movingTurns: 0,
    passesInARow: 0,
    last: null,
    offers: [0, 0],
  });
}

/** 2 to 5: a piece is added or moved, or the player passes. Either way the letter moves on. */
export function afterPlay(round: Round, play: Play): Round {
  const due = dueIn(round);
  const lifted = play.type === 'move' ? round.pieces.find((piece) => covers(piece, play.from)) : undefined;
  const to = play.type === 'pass' ? null : placeOf(play.to);
  const last: Turn = { ...due, from: lifted ? placeOf(lifted) : null, to };
  return {
    ...round,
    pieces: [...round.pieces.filter((piece) => piece !== lifted), ...(to ? [{ ...to, ...due }] : [])],
    turns: round.turns + 1,
    movingTurns: round.movingTurns + (isMoving(round) ? 1 : 0),
    passesInARow: to ? 0 : round.passesInARow + 1,
    last,
  };
}

/** 6 and 4: once any group is surrounded, fewer surrounded pieces wins the difference, doubled if pieces were moving. */
export function resultOf(round: Round): Result | undefined {
  const surrounded = countSurrounded(groupsIn(new Field(round.pieces)));
  const tie = { winner: null, points: 0, doubled: false, surrounded };
  if (sum(surrounded) > 0) {
    const lead = surrounded[1] - surrounded[0];
    if (lead === 0) return { by: 'surround', ...tie };
    const doubled = round.movingTurns > 0;
    return {
      by: 'surround',
      winner: lead > 0 ? 0 : 1,
      points: Math.abs(lead) * (doubled ? 2 : 1),
      doubled,
      surrounded,
    };
  }
  if (round.passesInARow === MOST_PASSES) return { by: 'passes', ...tie };
  return round.movingTurns === MOST_MOVING_TURNS ? { by: 'limit', ...tie } : undefined;
}

/** 8: the prize is twice the winner's lead, and a win by default counts as seven points. */
function endGame(state: State, winner: Seat, by: Ending['by'], table: Table<TrominoGo>): void {
  const reached = by === 'points' ? at(state.points, winner) : POINTS_TO_WIN;
  state.ending = frozen({ winner, by, prize: 2 * (reached - at(state.points, opponentOf(winner))) });
  table.say({ type: 'gameOver', ending: state.ending }, 'everyone');
}

/** 1 and 8: seven points win the game. Otherwise the loser starts the next round, or after a tie the second player. */
function endRound(state: State, result: Result, table: Table<TrominoGo>): void {
  const { round } = state;
  const { winner, points } = result;
  state.finished = frozen([...state.finished, { ...result, round }]);
  table.say({ type: 'roundOver', result: frozen(result) }, 'everyone');
  if (winner !== null) state.points[winner] = at(state.points, winner) + points;
  if (winner !== null && at(state.points, winner) >= POINTS_TO_WIN) endGame(state, winner, 'points', table);
  else state.round = newRound(opponentOf(winner ?? round.starter));
}

function makeMove(state: State, seat: Seat, move: Move, table: Table<TrominoGo>): void {
  const { round } = state;
  if (move.type === 'concede') {
    // 7: an offer is not a play, and the round goes on until it is accepted.
    state.round = frozen({ ...round, offers: round.offers.with(seat, move.points) });
    table.say({ type: 'offered', seat, points: move.points }, 'everyone');
  } else if (move.type === 'accept') {
    const points = at(round.offers, opponentOf(seat));
    endRound(state, { by: 'concession', winner: seat, points, doubled: false, surrounded: [0, 0] }, table);
  } else {
    const next = (state.round = frozen(afterPlay(round, move)));
    if (next.last)
      table.say({ type: 'played', turn: next.last, capital: seat === round.starter }, 'everyone');
    const result = resultOf(next);
    if (result) endRound(state, result, table);
  }
}

const coordinate = v.pipe(v.number(), v.safeInteger());
const tromino = v.object({ x: coordinate, y: coordinate, turns: v.picklist(TURNS) });

export const rules: Game<TrominoGo> = {
  version: 1,
  options: {},
  move: v.variant('type', [
    v.object({ type: v.literal('place'), to: tromino }),
    v.object({ type: v.literal('move'), from: v.object({ x: coordinate, y: coordinate }), to: tromino }),
    v.object({ type: v.literal('pass') }),
    v.object({
      type: v.literal('concede'),
      points: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(POINTS_TO_WIN)),
    }),
    v.object({ type: v.literal('accept') }),
  ]),

  setup: (table) => ({
    round: newRound(at(table.lots(table.seats), 0)),
    finished: frozen([]),
    points: [0, 0],
    ending: null,
  }),

  prompts({ round, finished }) {
    const number = finished.length + 1;
    // Accepting also answers the turn, which is how a bot gets to do it.
    const turn: Prompt = {
      id: `play-${number}-${round.turns + 1}`,
      seat: dueIn(round).seat,
      clock: 'long',
      accepts: ['place', 'move', 'pass', 'accept'],
    };
    const asides = round.offers.map((offer, seat): Prompt => ({
      id: `concede-${number}-${offer}`,
      seat,
      optional: true,
      accepts: ['concede', 'accept'],
    }));
    return [turn, ...asides];
  },

  view: ({ round, finished, points, ending }, viewer) => ({
    viewer,
    round,
    finished,
    points: [...points],
    ending,
  }),

  // The places for a piece are too many to list.
  choices: (view) => (check(view, { type: 'pass' }) ? [] : [{ type: 'pass' }]),
  check,

  apply(state, moves, table) {
    for (const { seat, move } of moves) makeMove(state, seat, move, table);
  },

  on(state, happening, table) {
    // 8 and 9: whoever fails to play loses the game.
    if (happening.type === 'timeout') endGame(state, opponentOf(happening.seat), 'timeout', table);
    if (happening.type === 'leave') endGame(state, opponentOf(happening.seat), 'leaving', table);
  },

  scores: ({ points }) => [...points],
  outcome: ({ ending }) => (ending ? { winners: [ending.winner] } : undefined),
  // 8: the referee has A$1 for each round completed, in a duel too.
  rewards: ({ ending, finished, points }, { winners, duel }) => ({
    money: toEach(winners, duel ? 0 : (ending?.prize ?? 0), points.length),
    referee: Math.min(10, finished.length),
  }),
  linger: (events) => (events.some(({ type }) => type === 'roundOver') ? RECAP_MS : 0),
};
