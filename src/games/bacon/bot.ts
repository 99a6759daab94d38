// The bot's memory is the film list, of which it recalls a different share each round. It never makes a link up.
import type { Random } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import type { Bot, Level } from '../../engine/kit';
import { at } from '../../engine/lists';
import { ACTORS, findActor, listConfirms, shortestPath } from '../../equipment/films';
import { actorFault, actorOf, chainFault, linksOf, rivalOf } from './chains';
import type { Bacon, Move, Round, View } from './shapes';

/** In a hundred films. */
const RECALL: Record<Level, number> = { random: 30, easy: 40, medium: 65, hard: 100 };

/** How many of the busiest actors it chooses among. Its rival must have heard of them. */
const STARS = 120;

function name(round: Round, random: Random): Move {
  const actor = at(ACTORS, random.random(STARS));
  return actorFault(round, actor) ? name(round, random) : { type: 'name', actor };
}

function link(round: Round, seat: Seat, level: Level, random: Random): Move {
  const recalls = (): boolean => random.random(100) < RECALL[level];
  const chain = shortestPath(actorOf(round, seat), actorOf(round, rivalOf(seat)), recalls);
  return chain && !chainFault(round, chain) ? { type: 'chain', chain } : { type: 'pass' };
}

/** A challenge is free, but pointless against a chain that it knows to be true, or that has lost anyway. */
function doubts({ round }: View, seat: Seat): boolean {
  const own = at(round.entries, seat).chain;
  const other = at(round.entries, rivalOf(seat)).chain ?? [];
  return !(own && own.length < other.length) && !linksOf(other).every(listConfirms);
}

export const bot: Bot<Bacon> = (view, level, random) => {
  const { phase, round, judge, pending } = view;
  const seat = view.viewer ?? 0;
  const knowsActorOf = (owner: Seat): boolean => findActor(actorOf(round, owner)) !== undefined;

  if (phase === 'naming') return name(round, random);
  if (phase === 'chaining') return link(round, seat, level, random);
  if (level === 'random' && (phase === 'objecting' || phase === 'challenging')) {
    if (random.random(4) > 0) return { type: 'accept' };
    return { type: phase === 'objecting' ? 'object' : 'challenge' };
  }
  // With no judge, its rival could take a point from it just by disagreeing.
  if (phase === 'objecting')
    return { type: judge === null || knowsActorOf(rivalOf(seat)) ? 'accept' : 'object' };
  if (phase === 'challenging') return { type: doubts(view, seat) ? 'challenge' : 'accept' };
  if (phase === 'ruling')
    return { type: seat !== judge || knowsActorOf(at(pending, 0)) ? 'allow' : 'reject' };
  // The list can't refute a link, so the bot has no ground on which to reject a chain.
  return { type: 'allow' };
};
