import type { Restored } from '../../session/transfer/restore';
import { transferText } from '../text';

/** A sentence for each thing that a restore did. */
export function restoredLines({ filings, club }: Restored): string[] {
  const { added, completed, clubRecords, same, different } = transferText.restore.lines;
  const counts = [
    [added, filings.added],
    [completed, filings.completed],
    [clubRecords, club],
    [same, filings.present + filings.longer + filings.live],
    [different, filings.different],
  ] as const;
  return counts.flatMap(([line, count]) => (count > 0 ? line(count) : []));
}
