import { readRecords } from './history';
import type { Invite } from './invite';
import { MatchPages } from './keeping/pages';
import type { Store } from './ports';
import { KEYS, tableSchema, type MatchSummary, type TableRecord } from './records';

/** How far back groups are looked for. */
const MATCHES_READ = 40;

/** People on other devices whom this one has played with. */
export interface Group {
  names: string[];
  /** Their latest match. */
  match: MatchSummary;
  /**
   * Their table, if they can go back to it. That takes its stored record, which names the host's key: a code alone
   * would trust whoever answered at it.
   */
  table: (Invite & { game: string; hosting: boolean }) | undefined;
}

type Player = MatchSummary['players'][number];

/** Nobody, in a match that this device only watched or was sent. */
function friendsIn({ players, referee }: MatchSummary, me: string): Player[] {
  const tookPart = referee?.key === me || players.some(({ mine }) => mine);
  return tookPart ? players.filter(({ bot, mine }) => !bot && !mine) : [];
}

function wayBack(record: TableRecord | undefined, friends: Player[], me: string): Group['table'] {
  if (!record?.online) return undefined;
  const { code, broker, lobby } = record;
  const hosting = lobby.host === me;
  const isKnown = ({ key }: Player): boolean => lobby.cards.some((card) => card.key === key);
  if (hosting && lobby.locked && !friends.every(isKnown)) return undefined;
  return { code, broker, game: lobby.game, hosting };
}

/**
 * The latest groups, newest first. A group is its devices, whatever names they play under. A table belongs to the last
 * group that played at it, and one that is in the middle of a match is left out, since it needs no inviting.
 */
export async function latestGroups(store: Store, me: string): Promise<Group[]> {
  const counts = { unfinished: MATCHES_READ, ended: MATCHES_READ };
  const { unfinished, ended } = await new MatchPages(store).newest(counts);
  const matches = [...unfinished.matches, ...ended.matches]
    .filter((match) => friendsIn(match, me).length > 0)
    .sort((first, second) => second.startedAt - first.startedAt);
  const records = await readRecords(
    store,
    tableSchema,
    matches.map(({ table }) => KEYS.table(table)),
  );

  const groups: Group[] = [];
  const [tablesMet, groupsMet] = [new Set<string>(), new Set<string>()];
  for (const [place, match] of matches.entries()) {
    const friends = friendsIn(match, me);
    const devices = [...new Set(friends.map(({ key, name }) => key ?? name))].sort().join();
    const record = records[place];
    const met = tablesMet.has(match.table) || groupsMet.has(devices);
    const playing = unfinished.matches.some(({ id }) => id === record?.lobby.match);
    if (!tablesMet.has(match.table)) groupsMet.add(devices);
    tablesMet.add(match.table);
    if (met || playing) continue;
    groups.push({ names: friends.map(({ name }) => name), match, table: wayBack(record, friends, me) });
  }
  return groups;
}
