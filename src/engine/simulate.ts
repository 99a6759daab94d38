import { type Chance, seededChance } from './chance';
import type { Seat, SeatMove } from './game';
import type { GameKit, Level } from './kit';
import { at, range } from './lists';
import { initialOptions } from './options';
import { Play } from './play';
import { rolesFor } from './roles';

/** Far beyond any real match. One that gets this far is abandoned, and counted as unfinished. */
export const STEP_LIMIT = 100_000;

export interface Simulation {
  /** Players only. */
  seats: number;
  matches: number;
  seed: number;
  /** The line-up. Its last level fills the remaining places. */
  bots: readonly Level[];
  /** The share of their usual work that searching bots may do. */
  effort?: number;
  /** Is shown the public view of each finished match, and where each seat stood in the line-up. */
  onFinish?: (view: unknown, placeOf: (seat: Seat) => number) => void;
}

export interface SimulationResult {
  matches: number;
  finished: number;
  /** Over all the matches. */
  moves: number;
  /** By place in the line-up. */
  wins: number[];
}

/** Plays until the match ends, stalls or runs away, and gives the number of moves made. */
function playOut(
  kit: GameKit,
  play: Play,
  levelOf: (seat: Seat) => Level,
  chance: Chance,
  effort?: number,
): number {
  let moves = 0;

  function answer(seat: Seat): SeatMove {
    const view = play.view(seat);
    const move = kit.bot(view, levelOf(seat), chance, play.notebook.readBy(seat), effort);
    const refusal = kit.rules.check(view, move);
    if (refusal) throw new Error(`A bot's "${kit.notation.format(move)}" was refused: ${refusal.code}`);
    moves++;
    return { seat, move };
  }

  for (let step = 0; step < STEP_LIMIT && !play.outcome; step++) {
    if (play.betweenHands) {
      play.begin(chance);
      continue;
    }
    if (play.stirring) {
      play.happen({ type: 'stirred' }, chance);
      continue;
    }
    const clerked = play.clerkMove();
    if (clerked) {
      moves++;
      play.move(clerked.seat, clerked.move, chance);
      continue;
    }
    // As at a real table, bots leave optional prompts alone.
    const prompts = play.prompts.filter(({ optional }) => !optional);
    if (prompts.length === 0) break;
    // Where several seats may act, none should always be the quickest.
    const { id, seat, sealed } = prompts.length === 1 ? at(prompts, 0) : chance.pick(prompts);
    if (sealed) {
      const round = chance.shuffle(prompts.filter((prompt) => prompt.id === id));
      const answers = round.map((prompt) => answer(prompt.seat));
      play.resolve(id, answers, chance);
    } else {
      play.move(seat, answer(seat).move, chance);
    }
  }
  return moves;
}

/** Plays bots against each other, with no log. The line-up moves one seat to the left each match. */
export function simulate(
  kit: GameKit,
  { seats, matches, seed, bots, effort, onFinish }: Simulation,
): SimulationResult {
  const chance = seededChance(seed);
  const result: SimulationResult = { matches, finished: 0, moves: 0, wins: range(seats).map(() => 0) };

  for (let match = 0; match < matches; match++) {
    const placeOf = (seat: Seat): number => (seat + seats - (match % seats)) % seats;
    const levelOf = (seat: Seat): Level => at(bots, Math.min(placeOf(seat), bots.length - 1));
    const play = new Play(
      kit.rules,
      rolesFor(kit.about, { player: seats }),
      initialOptions(kit.rules.options),
    );
    result.moves += playOut(kit, play, levelOf, chance, effort);
    if (!play.outcome) continue;
    result.finished++;
    onFinish?.(play.view(null), placeOf);
    const places = play.outcome.winners.filter((seat) => seat < seats).map(placeOf);
    for (const place of places) result.wins[place] = at(result.wins, place) + 1;
  }
  return result;
}
