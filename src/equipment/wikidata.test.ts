import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import type { FilmLink } from './film-names';
import { TIMEOUT_MS, Wikidata } from './wikidata';

const ITEMS = [
  { id: 'Q1', label: 'Twins', description: 'constellation' },
  { id: 'Q2', label: 'Twins', description: '1988 film by Ivan Reitman' },
  { id: 'Q3', label: 'Cartoon', description: '1995 animated film' },
  { id: 'Q4', label: 'Cartoon', description: 'film series' },
  { id: 'Q11', label: 'Ann Lee' },
  { id: 'Q12', label: 'Bob Ray' },
  { id: 'Q13', label: 'Cy Dunn' },
];
const statement = (id: string, rank = 'normal') => ({ rank, mainsnak: { datavalue: { value: { id } } } });
const unknownValue = { rank: 'normal', mainsnak: { snaktype: 'somevalue' } };
const CLAIMS: Record<string, unknown[] | undefined> = {
  'Q2 P161': [unknownValue, statement('Q11'), statement('Q12'), statement('Q13', 'deprecated')],
  'Q3 P161': [statement('Q11')],
  'Q3 P725': [statement('Q12')],
  'Q4 P161': [statement('Q11'), statement('Q13')],
};
const NOON = Date.parse('2020-01-01T12:00:00Z');

function answer({ action, search, entity, property }: Record<string, string>): unknown {
  if (action === 'wbsearchentities')
    return { search: ITEMS.filter(({ label }) => label.toLowerCase().startsWith(search.toLowerCase())) };
  const statements = CLAIMS[`${entity} ${property}`];
  return { claims: statements ? { [property]: statements } : {} };
}

/** A stand-in for the API on loopback, and a client of it whose clock and deadline the test holds. */
async function standIn() {
  const world = {
    now: NOON,
    asked: [] as Record<string, string>[],
    deadlines: [] as number[],
    expiry: new AbortController(),
    mishap: undefined as ((response: ServerResponse) => void) | undefined,
  };
  const server = createServer((request, response) => {
    const query = Object.fromEntries(new URLSearchParams(request.url?.split('?')[1]));
    world.asked.push(query);
    if (world.mishap) world.mishap(response);
    else response.end(JSON.stringify(answer(query)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const wikidata = new Wikidata({
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}/w/api.php`,
    fetch,
    deadline(milliseconds) {
      world.deadlines.push(milliseconds);
      return world.expiry.signal;
    },
    now: () => world.now,
    parseDate: Date.parse,
  });
  return { world, wikidata };
}

const link = (film: string, other = 'Bob Ray'): FilmLink => ({ film, actors: ['ann lee', other] });
const TWINS = { status: 'confirmed', film: '1988 film by Ivan Reitman' };

test('confirms a link from the cast, sending only the names, and each question once', async () => {
  const { world, wikidata } = await standIn();
  expect(await wikidata.check(link('twins'))).toEqual(TWINS);
  expect(await wikidata.check(link('twins (1988)'))).toEqual(TWINS);
  const common = { format: 'json', origin: '*' };
  const searching = { ...common, action: 'wbsearchentities', language: 'en', uselang: 'en', limit: '20' };
  expect(world.asked).toEqual([
    ...['twins', 'ann lee', 'Bob Ray'].map((search) => ({ ...searching, search })),
    { ...common, action: 'wbgetclaims', entity: 'Q2', property: 'P161' },
  ]);
});

test('counts voice actors', async () => {
  const { wikidata } = await standIn();
  expect(await wikidata.check(link('Cartoon'))).toEqual({ status: 'confirmed', film: '1995 animated film' });
});

test.each([
  ['part of a title', link('Twin')],
  ['part of a name', link('Twins', 'Bob')],
  ['another year', link('Twins (2005)')],
  ['a deprecated statement', link('Twins', 'Cy Dunn')],
  ['a series of films', link('Cartoon', 'Cy Dunn')],
])('leaves %s unconfirmed', async (_, asked) => {
  const { wikidata } = await standIn();
  expect(await wikidata.check(asked)).toEqual({ status: 'unconfirmed' });
});

test.each([
  [429, { 'Retry-After': '30' }, '', 30],
  [503, { 'Retry-After': 'Wed, 01 Jan 2020 12:02:00 GMT' }, '', 120],
  [429, {}, '', 60],
  [200, { 'Retry-After': '5' }, '{"error":{"code":"maxlag"}}', 5],
  [200, {}, '{"error":{"code":"ratelimited"}}', 60],
])('after %i with %j, sends nothing until the wait is over', async (status, headers, body, seconds) => {
  const { world, wikidata } = await standIn();
  world.mishap = (response) => response.writeHead(status, headers).end(body);
  expect(await wikidata.check(link('Twins'))).toEqual({ status: 'busy', seconds });
  world.mishap = undefined;
  world.now += seconds * 1000 - 1;
  expect(await wikidata.check(link('Twins'))).toEqual({ status: 'busy', seconds: 1 });
  expect(world.asked).toHaveLength(1);
  world.now += 1;
  expect(await wikidata.check(link('Twins'))).toEqual(TWINS);
});

test('gives up on a server that is silent at the deadline', async () => {
  const { world, wikidata } = await standIn();
  world.mishap = () => world.expiry.abort();
  expect(await wikidata.check(link('Twins'))).toEqual({ status: 'unavailable' });
  expect(world.deadlines).toEqual([TIMEOUT_MS]);
});

test.each([
  [500, '{"search":[]}'],
  [200, '<html>'],
  [200, '{"search":[{"id":7}]}'],
  [200, '{"error":{"code":"badvalue"}}'],
])('makes nothing of %i with %s, and does not remember it', async (status, body) => {
  const { world, wikidata } = await standIn();
  world.mishap = (response) => response.writeHead(status).end(body);
  expect(await wikidata.check(link('Twins'))).toEqual({ status: 'unavailable' });
  world.mishap = undefined;
  expect(await wikidata.check(link('Twins'))).toEqual(TWINS);
});
