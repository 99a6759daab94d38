// Asks Wikidata whether two actors were in a film. Its casts have gaps, so it can confirm a link and never refute one.
// The answer only advises a person: no rules may use it.
import * as v from 'valibot';
import { type FilmLink, sameName, splitYear, titleKey } from './film-names';

export const WIKIDATA_API = 'https://www.wikidata.org/w/api.php';

/** For one request, its body included. */
export const TIMEOUT_MS = 8000;
/** For a refusal whose `Retry-After` is missing, unreadable, or hidden from the page by CORS. */
const DEFAULT_WAIT_MS = 60_000;
/** "Cast member" and "voice actor". */
const CAST_PROPERTIES = ['P161', 'P725'];
/** How many films of one title are tried. */
const MOST_NAMESAKES = 4;

/** The network and the clock, which equipment is handed. */
export interface Outside {
  endpoint: string;
  fetch: (url: string, init: RequestInit) => Promise<Response>;
  deadline: (milliseconds: number) => AbortSignal;
  now: () => number;
  parseDate: (text: string) => number;
}

export type Finding =
  /** `film` is Wikidata's description, so that a person can tell which film of that title it found. */
  | { status: 'confirmed'; film: string }
  | { status: 'unconfirmed' }
  | { status: 'busy'; seconds: number }
  | { status: 'unavailable' };

const hitSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^Q\d+$/)),
  label: v.optional(v.string(), ''),
  description: v.optional(v.string(), ''),
  match: v.optional(v.object({ text: v.string() })),
});
const searchSchema = v.object({ search: v.array(hitSchema) });

const statementSchema = v.object({
  rank: v.string(),
  // A statement of "unknown value" has no `datavalue`.
  mainsnak: v.object({ datavalue: v.optional(v.object({ value: v.object({ id: v.string() }) })) }),
});
const claimsSchema = v.object({ claims: v.record(v.string(), v.array(statementSchema)) });

const throttledSchema = v.object({ error: v.object({ code: v.picklist(['ratelimited', 'maxlag']) }) });

type Hit = v.InferOutput<typeof hitSchema>;

/** A search matches prefixes, and "Aliens" must not vouch for "Alien", so callers compare these in full. */
const namesOf = ({ label, match }: Hit): string[] => (match ? [label, match.text] : [label]);

export class Wikidata {
  private quietUntil = 0;
  private readonly answers = new Map<string, unknown>();

  constructor(private readonly outside: Outside) {}

  /** Makes its requests one at a time, as Wikimedia asks, and never rejects. */
  async check(link: FilmLink): Promise<Finding> {
    try {
      return await this.find(link);
    } catch {
      const wait = this.quietUntil - this.outside.now();
      return wait > 0 ? { status: 'busy', seconds: Math.ceil(wait / 1000) } : { status: 'unavailable' };
    }
  }

  private async find({ film, actors }: FilmLink): Promise<Finding> {
    const films = await this.filmsCalled(film);
    if (films.length === 0) return { status: 'unconfirmed' };
    const people = [await this.peopleCalled(actors[0]), await this.peopleCalled(actors[1])];
    if (people.some((ids) => ids.length === 0)) return { status: 'unconfirmed' };

    for (const { id, description } of films) {
      const cast: string[] = [];
      for (const property of CAST_PROPERTIES) {
        cast.push(...(await this.valuesOf(id, property)));
        if (people.every((ids) => ids.some((person) => cast.includes(person))))
          return { status: 'confirmed', film: description };
      }
    }
    return { status: 'unconfirmed' };
  }

  private async filmsCalled(film: string): Promise<Hit[]> {
    const { title, year } = splitYear(film);
    return (await this.search(title))
      .filter((hit) => namesOf(hit).some((name) => titleKey(name) === titleKey(title)))
      .filter(({ description }) => /\b(film|movie)\b(?! (series|franchise|trilogy))/i.test(description))
      .filter(({ description }) => year === undefined || description.includes(String(year)))
      .slice(0, MOST_NAMESAKES);
  }

  private async peopleCalled(actor: string): Promise<string[]> {
    const hits = await this.search(actor);
    return hits.filter((hit) => namesOf(hit).some((name) => sameName(name, actor))).map(({ id }) => id);
  }

  private async search(search: string): Promise<Hit[]> {
    const query = { action: 'wbsearchentities', search, language: 'en', uselang: 'en', limit: '20' };
    return (await this.ask(query, searchSchema)).search;
  }

  private async valuesOf(entity: string, property: string): Promise<string[]> {
    const { claims } = await this.ask({ action: 'wbgetclaims', entity, property }, claimsSchema);
    return (claims[property] ?? []).flatMap(({ rank, mainsnak }) =>
      rank === 'deprecated' ? [] : (mainsnak.datavalue?.value.id ?? []),
    );
  }

  private async ask<Answer>(
    query: Record<string, string>,
    schema: v.GenericSchema<unknown, Answer>,
  ): Promise<Answer> {
    // `origin=*` asks for anonymous CORS.
    const parameters = new URLSearchParams({ ...query, format: 'json', origin: '*' });
    const url = `${this.outside.endpoint}?${parameters.toString()}`;
    const answer = v.parse(schema, this.answers.get(url) ?? (await this.download(url)));
    this.answers.set(url, answer);
    return answer;
  }

  private async download(url: string): Promise<unknown> {
    const { fetch: get, deadline, now } = this.outside;
    if (now() < this.quietUntil) throw new Error('Wikidata has asked for a pause');
    const response = await get(url, {
      signal: deadline(TIMEOUT_MS),
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      redirect: 'error',
    });
    const retryAfter = response.headers.get('Retry-After');
    if (retryAfter !== null || [429, 503].includes(response.status)) this.pause(retryAfter);
    if (!response.ok) throw new Error(`Wikidata answered ${response.status}`);
    const body: unknown = await response.json();
    if (v.is(throttledSchema, body)) this.pause(retryAfter);
    return body;
  }

  /** The header holds either seconds or a date. */
  private pause(retryAfter: string | null): void {
    const { now, parseDate } = this.outside;
    const text = retryAfter?.trim() ?? '';
    const until = /^\d+$/.test(text) ? now() + Number(text) * 1000 : parseDate(text);
    this.quietUntil = Number.isFinite(until) ? until : now() + DEFAULT_WAIT_MS;
  }
}
