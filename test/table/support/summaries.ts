import type { MatchSummary, TableRecord } from '../../../src/session/records';

export const HOUR = 3_600_000;
export const NEW_YEAR = Date.UTC(2020, 0, 1, 12);

export const keyOf = (text: string | number): string =>
  Buffer.from(String(text)).toString('hex').padStart(64, '0').slice(-64);

/** People on a device each, of which the first is this one. */
export const peopleNamed = (...names: string[]): MatchSummary['players'] =>
  names.map((name, seat) => ({ name, key: keyOf(name), bot: false, mine: seat === 0 }));

/** A finished match of Hearts, begun so many hours after noon on the first day of 2020. */
export function summaryOf(number: number, fields: Partial<MatchSummary> = {}): MatchSummary {
  const players = fields.players ?? peopleNamed('Ada', 'Ben', 'Cai', 'Dev');
  const startedAt = fields.startedAt ?? NEW_YEAR + number * HOUR;
  return {
    id: keyOf(number),
    table: String(number).padStart(8, '0'),
    game: 'hearts',
    gameVersion: 1,
    dealt: true,
    players,
    startedAt,
    updatedAt: startedAt,
    status: 'finished',
    scores: players.map((_, seat) => 26 * seat),
    winners: [0],
    verdict: { status: 'verified', hands: 6, remarks: [] },
    entries: 0,
    changes: [],
    undone: [],
    ...fields,
  };
}

/** The table that is still at a match. */
export function tableFor({ id, table, game, players, updatedAt }: MatchSummary): TableRecord {
  const people = players.map(({ name, key }, seat) => ({
    id: `p${seat + 1}`,
    name,
    device: key,
    seated: true,
  }));
  const lobby: TableRecord['lobby'] = {
    game,
    options: {},
    pace: 'none',
    locked: false,
    host: keyOf(players[0].name),
    reign: { term: 0, seat: 0 },
    people,
    cards: [],
    arrivals: people.length,
    match: id,
  };
  return { code: table, online: false, lobby, matches: [id], updatedAt };
}
