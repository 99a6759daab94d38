import type { Seat } from '../../engine/game';
import { sameName } from '../../equipment/film-names';
import { PLAYERS, rivalOf } from './chains';
import type { Entry, Round } from './shapes';
import type { Words } from './text/en/board';

/** What happened in a round's namings that its chains don't show: lost points, and why actors were set aside. */
export function remarksOn(round: Round, nameOf: (seat: Seat) => string, words: Words): string[] {
  function remarks(entries: Entry[]): string[] {
    const [first, second] = entries.map(({ actor }) => actor);
    if (first && second && sameName(first, second)) return [words.sameActor(first)];
    return entries.flatMap(({ actor, objection }, seat) => {
      if (actor && objection === 'falls') return words.tooObscure(actor, nameOf(seat));
      return actor && objection === 'stands' ? words.wellKnown(actor, nameOf(rivalOf(seat))) : [];
    });
  }
  return [...round.setAside, round.entries].flatMap(remarks);
}

/** Why a finished round ended before it had two actors, if it did. */
export function cutShort(
  { entries }: Round,
  nameOf: (seat: Seat) => string,
  words: Words,
): string | undefined {
  const named = PLAYERS.filter((seat) => entries[seat]?.actor);
  if (named.length === PLAYERS.length) return undefined;
  return named[0] === undefined ? words.noneNamed : words.onlyNamed(nameOf(named[0]));
}
