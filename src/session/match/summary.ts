import type { Device } from '../ports';
import type { MatchSummary } from '../records';
import { changesIn } from './changes';
import type { MatchCopy } from './copy';

type Summarised = Pick<MatchCopy, 'id' | 'table' | 'audit' | 'ledger' | 'display' | 'undone' | 'hints'>;

export function summarise(copy: Summarised, { identity, clock }: Device, entries: number): MatchSummary {
  const { id, table, audit, ledger, display } = copy;
  const { game, version, dealt, seats, options, pace } = ledger.start;
  const { sitters, referee } = ledger.roster;
  const { sponsor, awards } = ledger.minutes;
  const holderOf = (key: string): { key: string; name: string } => ({
    key,
    name: [...sitters, ...seats].find(({ device }) => device === key)?.name ?? '',
  });
  return {
    id,
    table,
    game,
    gameVersion: version,
    dealt,
    players: sitters.map(({ name, device, role, level, control }) => ({
      name,
      key: device,
      bot: !device,
      role,
      level,
      left: control === 'left' || undefined,
      mine: device === identity.key,
    })),
    starters: seats.filter(({ role = 'player' }) => role === 'player').length,
    referee: holderOf(referee),
    options: audit.replay?.play.options ?? options,
    pace,
    stakes: ledger.stakes,
    hints: copy.hints,
    sponsor: ledger.stakes.prize > 0 ? holderOf(sponsor) : undefined,
    awards: awards.length > 0 ? [...awards] : undefined,
    rewards: audit.outcome && audit.replay?.play.rewards(),
    startedAt: ledger.lines[0]?.time ?? 0,
    playedAt: ledger.head.time,
    updatedAt: clock.now(),
    status: audit.outcome ? 'finished' : ledger.abandoned ? 'abandoned' : 'unfinished',
    ending: ledger.ending,
    scores: display.frame?.scores ?? [],
    winners: audit.outcome?.winners ?? [],
    verdict: audit.verdict,
    entries,
    changes: changesIn(ledger),
    undone: copy.undone,
  };
}
