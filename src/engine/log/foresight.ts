import { checkAhead, type Check } from '../../crypto/ahead';
import type { Signed } from '../../crypto/schemas';
import { claimStatement, readClaim } from './claims';
import { entryStatement, readEntry } from './entries';
import type { Ledger } from './ledger';

/** In entries. A shorter run is checked sooner than a thread would start. */
const BATCH = 24;
/** Enough to keep the other thread busy, and little to waste on a log that turns out to be forged. */
const LEAD = 4 * BATCH;

/** A guess, which is wrong if the office or the seat changes hands first. The ledger then checks as usual. */
function likelyChecks({ id, roster }: Ledger, signed: Signed): Check[] {
  const checks = [
    { key: roster.referee, statement: entryStatement(id, signed.body), signature: signed.signature },
  ];
  const says = readEntry(signed)?.says;
  if (!says || !('claim' in says)) return checks;
  const { claim } = says;
  const key = roster.sitters[readClaim(claim)?.seat ?? -1]?.device;
  if (key) checks.push({ key, statement: claimStatement(id, claim.body), signature: claim.signature });
  return checks;
}

/** Gives entries that are about to join a ledger one by one, and has the next ones' signatures checked meanwhile. */
export function* withForesight(ledger: Ledger, entries: readonly Signed[]): Iterable<Signed> {
  let foreseen = entries.length < BATCH ? Infinity : 0;
  for (const [place, signed] of entries.entries()) {
    while (foreseen < Math.min(entries.length, place + LEAD)) {
      const batch = entries.slice(foreseen, (foreseen += BATCH));
      checkAhead(() => batch.flatMap((coming) => likelyChecks(ledger, coming)));
    }
    yield signed;
  }
}
