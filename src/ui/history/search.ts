import type { People } from '../../club/people';
import { gameName, language } from '../text/chosen';
import type { MatchSummary } from '../../session/records';
import { historyText } from '../text';
import { isJoiner, readDateWord } from './date-words';
import { fold } from './fold';

/** Each part is empty when it lets every match through. */
export interface Query {
  words: string;
  game: string;
  /** A member's id. */
  player: string;
  /** The first and last day, by this device's calendar, as a date field gives them. */
  from: string;
  to: string;
}

export const EVERYTHING: Query = { words: '', game: '', player: '', from: '', to: '' };

export const filtersIn = ({ game, player, from, to }: Query): number =>
  [game, player, from || to].filter(Boolean).length;

export const narrows = (query: Query): boolean => query.words.trim() !== '' || filtersIn(query) > 0;

/** The moments from the start of the earlier day to the end of the later. */
function spanOf({ from, to }: Query): [number, number] {
  const [first, last] = from && to && from > to ? [to, from] : [from, to];
  const moment = (day: string, time: string, otherwise: number): number => {
    const parsed = new Date(`${day}T${time}`).getTime();
    return Number.isNaN(parsed) ? otherwise : parsed;
  };
  return [moment(first, '00:00', -Infinity), moment(last, '23:59:59.999', Infinity)];
}

interface Card {
  match: MatchSummary;
  /** The game's name, and each person's name then and now, folded. */
  text: string;
  members: string[];
}

interface Named {
  id: string;
  name: string;
}

const byName = (first: Named, second: Named): number => first.name.localeCompare(second.name, language);

/** Every match, made ready to be searched at each keystroke. */
export class Finder {
  readonly games: Named[];
  /** Two people of one name are numbered, in the order in which they first played. */
  readonly players: Named[];
  private readonly cards: Card[];

  constructor(matches: readonly MatchSummary[], people: People) {
    this.cards = matches
      .toSorted((first, second) => second.startedAt - first.startedAt || (first.id < second.id ? -1 : 1))
      .map((match) => {
        const members = match.players.flatMap((_, seat) => people.at(match, seat) ?? []);
        const names = new Set([...match.players, ...members].map(({ name }) => name));
        const text = fold([gameName(match.game), ...names].join('\n'));
        return { match, text, members: members.map(({ id }) => id) };
      });
    const games = new Set(matches.map(({ game }) => game));
    this.games = [...games].map((id) => ({ id, name: gameName(id) })).sort(byName);
    const seated = new Set(this.cards.flatMap(({ members }) => members));
    const namesakes = new Map<string, number>();
    this.players = people.all
      .filter(({ id }) => seated.has(id))
      .map(({ id, name }) => {
        const number = (namesakes.get(name) ?? 0) + 1;
        namesakes.set(name, number);
        return { id, name: number > 1 ? historyText.search.namesake(name, number) : name };
      })
      .sort(byName);
  }

  /** The matches that pass every filter and have every word, newest first. */
  find(query: Query): MatchSummary[] {
    const tests = this.testsFor(fold(query.words).split(/[\s,]+/));
    const [from, to] = spanOf(query);
    const fits = (card: Card): boolean =>
      (!query.game || card.match.game === query.game) &&
      (!query.player || card.members.includes(query.player)) &&
      card.match.startedAt >= from &&
      card.match.startedAt <= to &&
      tests.every((test) => test(card));
    return this.cards.filter(fits).map(({ match }) => match);
  }

  /** A word is part of a name, or says when. "Jan" is short for January only if nobody is called that. */
  private testsFor(words: string[]): ((card: Card) => boolean)[] {
    const dates = words.map((word) =>
      readDateWord(word, !this.cards.some(({ text }) => text.includes(word))),
    );
    return words.flatMap((word, index) =>
      dates[index + 1] && isJoiner(word)
        ? []
        : ({ match, text }: Card) =>
            text.includes(word) || (dates[index]?.(new Date(match.startedAt)) ?? false),
    );
  }
}
