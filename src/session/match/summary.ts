import type { Device } from '../ports';
import type { MatchSummary } from '../records';
import { changesIn } from './changes';
import type { MatchCopy } from './copy';

export function summarise(copy: MatchCopy, { identity, clock }: Device, entries: number): MatchSummary {
  const { id, table, audit, ledger, display } = copy;
  const { game, version, dealt } = ledger.start;
  return {
    id,
    table,
    game,
    gameVersion: version,
    dealt,
    players: ledger.roster.sitters.map(({ name, device, role }) => ({
      name,
      bot: !device,
      role,
      mine: device === identity.key,
    })),
    startedAt: ledger.lines[0]?.time ?? 0,
    updatedAt: clock.now(),
    status: audit.outcome ? 'finished' : ledger.abandoned ? 'abandoned' : 'unfinished',
    scores: display.frame?.scores ?? [],
    winners: audit.outcome?.winners ?? [],
    verdict: audit.verdict,
    entries,
    changes: changesIn(ledger),
    undone: copy.undone,
  };
}
