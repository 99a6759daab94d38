// The model-written film list, for suggestions and bots. It can confirm a link, and never refute one.
import { FILM_LIST } from './film-list';
import { type FilmLink, nameKey, splitYear, titleKey } from './film-names';
import { tidyWord } from './words';

export interface Film {
  year: number;
  title: string;
  cast: string[];
}

export const FILMS: readonly Film[] = FILM_LIST.trim()
  .split('\n')
  .map((line) => {
    const [year = '', title = '', cast = ''] = line.split('|');
    return { year: Number(year), title, cast: cast.split(', ') };
  });

const careers = new Map<string, Film[]>();
for (const film of FILMS)
  for (const actor of film.cast) careers.set(actor, [...(careers.get(actor) ?? []), film]);

/** The listed films of an actor, whose name is spelt as in the list. */
export function filmsOf(actor: string): readonly Film[] {
  return careers.get(actor) ?? [];
}

/** The busiest first. */
export const ACTORS: readonly string[] = [...careers.keys()].sort(
  (first, second) => filmsOf(second).length - filmsOf(first).length,
);

const spellings = new Map(ACTORS.map((actor) => [nameKey(actor), actor]));

/** The list's spelling of a typed name. */
export function findActor(name: string): string | undefined {
  return spellings.get(nameKey(name));
}

export function listConfirms({ film, actors }: FilmLink): boolean {
  const [first, second] = actors.map(findActor);
  if (!first || !second) return false;
  const { title, year } = splitYear(film);
  return filmsOf(first).some(
    (listed) =>
      listed.cast.includes(second) &&
      titleKey(listed.title) === titleKey(title) &&
      (year === undefined || year === listed.year),
  );
}

/** A shortest way between two actors, as actor, film, actor and so on, through the films that `recalls` lets by. */
export function shortestPath(
  from: string,
  to: string,
  recalls: (film: Film) => boolean = () => true,
): string[] | undefined {
  const [start, goal] = [findActor(from), findActor(to)];
  if (!start || !goal) return undefined;
  const paths = new Map([[start, [start]]]);
  const tried = new Set<Film>();
  // A map's iterator reaches the entries added meanwhile, which makes it the queue.
  for (const [actor, path] of paths) {
    for (const film of filmsOf(actor)) {
      if (tried.has(film)) continue;
      tried.add(film);
      if (!recalls(film)) continue;
      for (const other of film.cast) if (!paths.has(other)) paths.set(other, [...path, film.title, other]);
    }
    if (paths.has(goal)) break;
  }
  return paths.get(goal);
}

function completer(names: readonly string[]): (typed: string, most: number) => string[] {
  let index: { name: string; tails: string[] }[] | undefined;
  return (typed, most) => {
    const key = nameKey(typed);
    if (key.length < 2) return [];
    index ??= names.map((name) => {
      const words = tidyWord(name).split(' ');
      return { name, tails: words.map((_, first) => nameKey(words.slice(first).join(' '))) };
    });
    const found = index.filter(({ tails }) => tails.some((tail) => tail.startsWith(key)));
    const exact = found.filter(({ name }) => titleKey(name) === titleKey(typed));
    return [...new Set([...exact, ...found])].slice(0, most).map(({ name }) => name);
  };
}

/** These complete a name from the start of any of its words. They say nothing of who was in what. */
export const suggestActors = completer(ACTORS);
export const suggestTitles = completer(FILMS.map(({ title }) => title));
