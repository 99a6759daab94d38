import type { Prompt } from '../../engine/game';
import { nextInRace } from '../match/describe';
import type { Situation } from './duties';

const THINKING = { least: 2500, spread: 3500 };
/** However fast the table likes its bots, people need a moment in which to get a move in. */
const FASTEST_TEMPO = 0.1;
/** Bots slow down as they go on alone, so that a table that everyone has walked away from stays quiet. */
const MOVES_TO_HALVE_PACE = 40;

/** When a bot makes its next move in a race. Gives nothing while it is to wait its turn. */
export function raceTime(
  { copy, play, tempo, botAt, movedAt }: Situation,
  { seat }: Prompt,
): number | undefined {
  const { ledger } = copy;
  const { sitters, guests } = ledger.roster;
  const people = sitters.flatMap(({ control }, place) => (control === 'player' ? [place] : []));
  // People who pass one device round can't race, so then the bots take turns with them.
  if (guests.length === 0 && people.length > 1)
    return nextInRace(ledger, play.prompts) === seat ? botAt : undefined;

  const own = ledger.movedAt.get(seat) ?? 0;
  // Varied by where in the log it last moved, which keeps the time the same whenever it is worked out.
  const thinking = THINKING.least + ((own * 2_654_435_761 + seat * 40_503) % THINKING.spread);
  const lastPerson = Math.max(...people.map((person) => ledger.movedAt.get(person) ?? 0));
  const alone =
    people.length > 0 ? (ledger.lastStep - lastPerson) / (MOVES_TO_HALVE_PACE * sitters.length) : 0;
  return movedAt(seat) + thinking * Math.max(tempo, FASTEST_TEMPO) * (1 + alone);
}
