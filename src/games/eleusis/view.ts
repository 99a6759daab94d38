import type { Viewer } from '../../engine/game';
import { at } from '../../engine/lists';
import type { Pending, Play, State, View } from './shapes';

function copyAttempt<Attempt extends Pending | Play>(attempt: Attempt): Attempt {
  return { ...attempt, cards: [...attempt.cards], call: attempt.call && { ...attempt.call } };
}

/** Deus sees no more than anyone else: the rule is in a note, and never in the state until it is opened. */
export function view(state: State, seat: Viewer): View {
  return {
    seat,
    phase: state.phase,
    deus: state.deus,
    rounds: state.rounds,
    fixedDeck: state.fixedDeck,
    sheet: state.sheet.map((result) => ({
      ...result,
      terms: result.terms && { ...result.terms },
      points: [...result.points],
    })),
    gone: [...state.gone],
    terms: state.terms && { ...state.terms },
    starter: state.starter,
    plays: state.plays.map((play) => ({
      ...copyAttempt(play),
      laid: play.laid.map((laid) => ({ ...laid })),
    })),
    pending: state.pending && copyAttempt(state.pending),
    turn: state.turn,
    prophet: state.prophet && { ...state.prophet },
    pastProphets: [...state.pastProphets],
    expelled: [...state.expelled],
    counted: state.counted,
    suddenDeath: state.suddenDeath,
    hints: [...state.hints],
    lapses: state.lapses,
    awaited: [...state.awaited],
    accusers: [...state.accusers],
    handSizes: state.hands.map((hand) => hand.length),
    hand: seat === null ? [] : [...at(state.hands, seat)],
  };
}
