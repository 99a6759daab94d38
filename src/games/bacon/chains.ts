// What the rules, the bot and the board all need to know about names, chains and who is asked.
import type { Refusal, Seat } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { type FilmLink, nameKey, sameName } from '../../equipment/film-names';
import { lengthOf, tidyLine } from '../../equipment/words';
import type { Bacon, Chain, Entry, Round, State } from './shapes';

type Fault = Refusal<Bacon['refusal']> | undefined;

export const PLAYERS: readonly Seat[] = [0, 1];
export const ROUND_POINTS = 2;
export const MOST_ROUNDS = 20;
export const MOST_NAMINGS = 5;
export const MOST_LINKS = 12;
export const NAME_LIMIT = 80;

export const rivalOf = (seat: Seat): Seat => 1 - seat;
export const linkCount = (chain: Chain): number => Math.floor((chain.length - 1) / 2);

export function linksOf(chain: Chain): FilmLink[] {
  return range(linkCount(chain)).map((link) => ({
    film: at(chain, 2 * link + 1),
    actors: [at(chain, 2 * link), at(chain, 2 * link + 2)],
  }));
}

export function actorOf({ entries }: Round, seat: Seat): string {
  return at(entries, seat).actor ?? '';
}

/** A chain that was sent, and not struck down. */
export function validChain({ chain, challenge }: Entry): Chain | null {
  return challenge === 'falls' ? null : chain;
}

export function isDisputing({ phase }: State): boolean {
  return phase === 'ruling' || phase === 'checking';
}

/** Disputes are heard one at a time. With no judge, one succeeds only if the other player agrees with it. */
export function askedSeats(state: State): Seat[] {
  return isDisputing(state) ? [state.judge ?? at(state.pending, 0)] : state.pending;
}

export function nameFault(name: string): Fault {
  if (nameKey(name) === '') return { code: 'noName' };
  return lengthOf(tidyLine(name)) > NAME_LIMIT ? { code: 'nameTooLong' } : undefined;
}

export function actorFault({ setAside }: Round, name: string): Fault {
  const used = setAside.flat().some(({ actor }) => actor !== null && sameName(actor, name));
  return nameFault(name) ?? (used ? { code: 'setAside' } : undefined);
}

/** Only its form. Whether its links are true is for people to say. */
export function chainFault(round: Round, chain: Chain): Fault {
  if (chain.length < 3 || chain.length % 2 === 0) return { code: 'brokenChain' };
  if (linkCount(chain) > MOST_LINKS) return { code: 'chainTooLong' };
  const runsFrom = (seat: Seat): boolean =>
    sameName(at(chain, 0), actorOf(round, seat)) &&
    sameName(at(chain, chain.length - 1), actorOf(round, rivalOf(seat)));
  return chain.map(nameFault).find(Boolean) ?? (PLAYERS.some(runsFrom) ? undefined : { code: 'wrongEnds' });
}
