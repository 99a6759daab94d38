// The hard bot plays its likeliest squares out against everyone else's, with the rule of thumb moving for all.
import { type Random, seededChance } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import { at, sum } from '../../engine/lists';
import { favouring } from '../../equipment/search/odds';
import { fractionsFrom } from '../../equipment/search/sampler';
import { type Chooser, mixedMove } from '../../equipment/search/simultaneous';
import type { Field, Spot } from './field';
import type { View } from './shapes';
import { bestSpot, collisionOf, WHIM, zealOn } from './weighing';

/** The work for one move, in squares weighed. */
const BUDGET = 500_000;
const MOST_PLAYOUTS = 2500;
/** How many squares are tried for the bot, and for each rival. */
const OWN_SQUARES = 8;
const RIVAL_SQUARES = 4;
/** A rival's square that is worth this much less than their best is expected a third as often. */
const TEMPERATURE = 0.15;
const TRUST = 0.8;
/** The turns in a playout, shared among the players: a crowded board changes too much to be seen far ahead. */
const HORIZON = 24;
/** Stands for the peril that a player has even with none in sight. */
const BASE_PERIL = 1;

function optionsOf(
  field: Field,
  seat: Seat,
  spots: Spot[],
  count: number,
): { spots: Spot[] } & Pick<Chooser, 'habit'> {
  const best = spots
    .map((spot) => ({ spot, worth: field.worthOf(seat, spot, zealOn(field)) }))
    .sort((first, second) => second.worth - first.worth)
    .slice(0, count);
  return {
    spots: best.map(({ spot }) => spot),
    habit: favouring(
      best.map(({ worth }) => worth),
      TEMPERATURE,
    ),
  };
}

/** Roughly, the seat's chance of being the last one alive. */
function prospectOf(field: Field, seat: Seat): number {
  if (!field.alive.includes(seat)) return 0;
  const safety = (player: Seat): number => 1 / (BASE_PERIL + field.perilOf(player));
  return safety(seat) / sum(field.alive.map(safety));
}

export function searchedSpot(view: View, field: Field, me: Seat, random: Random, effort = 1): Spot {
  const chance = seededChance(random.random(2 ** 32));
  const players = field.alive;
  const open = chance.shuffle(field.openSpots());
  // Once a collision has changed nothing, it gives way, or the match would end on a count.
  const shunned = view.unchanged > 0 && open.length > 1 ? collisionOf(view, field, me) : undefined;
  const choosers = players.map((seat) =>
    seat === me
      ? {
          ...optionsOf(
            field,
            me,
            open.filter((spot) => spot !== shunned),
            OWN_SQUARES,
          ),
          trust: 0,
        }
      : { ...optionsOf(field, seat, open, RIVAL_SQUARES), trust: TRUST },
  );
  const rounds = Math.max(1, Math.floor(HORIZON / players.length));

  function value(moves: readonly number[], chooser: number, seed: number): number {
    const seat = at(players, chooser);
    const fraction = fractionsFrom(seededChance(seed));
    const whim = (): number => WHIM * fraction();
    field.reset();
    field.play(choosers.map(({ spots }, index) => at(spots, at(moves, index))));
    for (let round = 0; round < rounds && field.alive.length > 1 && field.alive.includes(seat); round++) {
      const spots = field.openSpots();
      field.play(field.alive.map((player) => bestSpot(field, player, spots, zealOn(field), whim)));
    }
    return prospectOf(field, seat);
  }

  const mine = players.indexOf(me);
  const playouts = Math.min(MOST_PLAYOUTS, BUDGET / (HORIZON * open.length));
  const sample = (): number => chance.random(2 ** 32);
  return at(
    at(choosers, mine).spots,
    mixedMove({ choosers, me: mine, sample, value, playouts }, chance, effort),
  );
}
