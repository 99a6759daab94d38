import type { People } from '../../club/people';
import { gameName } from '../text/chosen';
import type { MatchSummary } from '../../session/records';
import { historyText } from '../text';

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

/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN: Record<string, string> = { Ø: 'O', Ł: 'L', Đ: 'D', Ð: 'D', Ħ: 'H', Æ: 'AE', Œ: 'OE', Þ: 'TH' };
const KATAKANA_OFFSET = 0x60;

/** Drops what people leave out or type otherwise when they search: case, accents, width and apostrophes. */
export function fold(text: string): string {
  return (
    text
      .normalize('NFKD')
      // Capitals come last, since they have one sigma, no ß and no dotless i.
      .toLowerCase()
      .toUpperCase()
      // Not every mark is an accent: an Indic vowel sign is a letter of the name.
      .replace(/(?=\p{M})\p{Diacritic}|\p{Default_Ignorable_Code_Point}|['’ʼ]/gu, '')
      .replace(/[ØŁĐÐĦÆŒÞ]/g, (letter) => PLAIN[letter] ?? letter)
      .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET))
  );
}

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

const byName = (first: Named, second: Named): number => first.name.localeCompare(second.name);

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
    const words = fold(query.words).split(/[\s,]+/);
    const [from, to] = spanOf(query);
    const fits = ({ match, text, members }: Card): boolean =>
      (!query.game || match.game === query.game) &&
      (!query.player || members.includes(query.player)) &&
      match.startedAt >= from &&
      match.startedAt <= to &&
      words.every((word) => text.includes(word));
    return this.cards.filter(fits).map(({ match }) => match);
  }
}
