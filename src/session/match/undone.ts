import { sameBytes } from '../../crypto/bytes';
import type { Ledger, Line } from '../../engine/log/ledger';
import type { Notes } from '../records';

/** The index of the first entry of `own` that `rival` lacks. */
export function partingOf(own: Ledger, rival: Ledger): number {
  const parting = own.lines.findIndex(
    ({ hash }, index) => !sameBytes(hash, rival.lines[index]?.hash ?? new Uint8Array()),
  );
  return parting < 0 ? own.lines.length : parting;
}

/** The seats whose moves an entry made count. */
function moversIn({ says, claim, round }: Line): number[] {
  if (says.type === 'bot' || says.type === 'timeout') return [says.seat];
  if (claim?.kind === 'move' || claim?.kind === 'leave') return [claim.seat];
  return says.type === 'resolve' && round ? round.seats : [];
}

/** The moves that a device loses when its log yields to a rival. */
export function undoneBy(own: Ledger, rival: Ledger): Notes['undone'] {
  return own.lines
    .slice(partingOf(own, rival))
    .flatMap((line) => moversIn(line).map((seat) => ({ entry: line.index, seat })));
}
