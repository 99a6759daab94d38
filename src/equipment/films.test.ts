import { describe, expect, test } from 'vitest';
import { FILM_LIST } from './film-list';
import { nameKey, sameName, titleKey } from './film-names';
import { ACTORS, FILMS, filmsOf, listConfirms, shortestPath, suggestActors, suggestTitles } from './films';
import { tidyLine } from './words';

describe('the film list', () => {
  test('has some 500 films, each with a year, a title and at least two different actors', () => {
    expect(FILMS.length).toBeGreaterThanOrEqual(500);
    for (const line of FILM_LIST.trim().split('\n'))
      expect(line).toMatch(/^(19|20)\d\d\|[^|]+\|[^|]+, [^|]+$/);
    for (const { title, cast } of FILMS) {
      expect(new Set(cast).size, title).toBe(cast.length);
      expect([title, ...cast].map(tidyLine)).toEqual([title, ...cast]);
    }
  });

  test('has no film twice, and spells each actor one way', () => {
    expect(new Set(FILMS.map(({ title, year }) => `${titleKey(title)} ${year}`)).size).toBe(FILMS.length);
    expect(new Set(ACTORS.map(nameKey)).size).toBe(ACTORS.length);
  });

  test('joins every actor to Kevin Bacon', () => {
    const reached = new Set(['Kevin Bacon']);
    for (const actor of reached)
      for (const { cast } of filmsOf(actor)) cast.forEach((one) => reached.add(one));
    expect(ACTORS.filter((actor) => !reached.has(actor))).toEqual([]);
  });
});

test('names are the same in any case, spacing, accents and quotes', () => {
  expect(sameName(' danny de vito ', 'Danny DeVito')).toBe(true);
  expect(sameName('Peter O’Toole', 'peter otoole')).toBe(true);
  expect(sameName('Renee Zellweger', 'Renée Zellweger')).toBe(true);
  expect(sameName('🎬', '🍿')).toBe(false);
});

test('a link is confirmed only by that film, of that year, with both actors', () => {
  const confirms = (film: string, other = 'linda hamilton') =>
    listConfirms({ film, actors: ['Arnold Schwarzenegger', other] });
  expect(confirms('terminator')).toBe(true);
  expect(confirms('The Terminator (1984)')).toBe(true);
  expect(confirms('The Terminator (1991)')).toBe(false);
  expect(confirms('Twins')).toBe(false);
  expect(confirms('Twins', 'Nobody Listed')).toBe(false);
});

test('the shortest path uses only the films recalled', () => {
  expect(shortestPath('tom hanks', 'kevin bacon')).toEqual(['Tom Hanks', 'Apollo 13', 'Kevin Bacon']);
  expect(shortestPath('Tom Hanks', 'Kevin Bacon', ({ title }) => title !== 'Apollo 13')).toHaveLength(5);
  expect(shortestPath('Tom Hanks', 'Kevin Bacon', () => false)).toBeUndefined();
  expect(shortestPath('Tom Hanks', 'Nobody Listed')).toBeUndefined();
});

test('suggestions complete any word, with an exact match first', () => {
  expect(suggestActors('schwarz', 3)).toEqual(['Arnold Schwarzenegger']);
  expect(suggestTitles('ghost', 3)).toEqual(['Ghost', 'Ghostbusters']);
  expect(suggestActors('t', 3)).toEqual([]);
});
