import { isGenuine } from '../../crypto/identity';
import type { Card } from '../../crypto/card';
import type { Signed } from '../../crypto/schemas';
import { verify } from '../../crypto/signing';
import type { Seat } from '../game';
import { claimStatement, readClaim } from './claims';
import { entryStatement, readEntry, type Draft, type DraftOf } from './entries';
import type { Ledger } from './ledger';
import { rulingStatement } from './motion';
import type { Roster } from './roster';
import { vetTerm } from './terms';
import { Breach, insist } from './verdict';

/** An entry is signed by the referee, or by one who takes the office with it. */
export function isRefereeSigned(
  match: string,
  roster: Roster,
  signed: Signed,
  says?: Draft,
): Promise<boolean> {
  const signer = says?.type === 'term' && says.basis.kind !== 'handover' ? says.referee : roster.referee;
  return verify(signer, entryStatement(match, signed.body), signed.signature);
}

/** Whether a claim comes from the key that holds its seat. */
export async function isSeatSigned({ id, roster }: Ledger, signed: Signed, seat: Seat): Promise<boolean> {
  const device = roster.sitters[seat]?.device;
  return !!device && verify(device, claimStatement(id, signed.body), signed.signature);
}

export async function isArbiterSigned(
  ledger: Ledger,
  { remedy, signature }: DraftOf<'ruling'>,
): Promise<boolean> {
  const { motion } = ledger.minutes;
  return !!motion?.arbiter && verify(motion.arbiter.device, rulingStatement(motion, remedy), signature);
}

/** With a false card, a referee could have what is boxed for a guest boxed for itself. */
export async function vetCards(cards: readonly Card[]): Promise<void> {
  for (const card of cards) if (!(await isGenuine(card))) throw new Breach('malformed');
}

/** Checks every signature on and in the entry that would come next. */
export async function vetSignatures(ledger: Ledger, signed: Signed): Promise<void> {
  const { id, roster, chain, head, hand } = ledger;
  const entry = readEntry(signed);
  if (!(await isRefereeSigned(id, roster, signed, entry?.says))) throw new Breach('badSignature');
  if (entry?.index !== head.index + 1) return;
  const { says } = entry;
  if ('card' in says) await vetCards([says.card]);
  if ('claim' in says) {
    const seat = readClaim(says.claim)?.seat;
    if (seat === undefined || !(await isSeatSigned(ledger, says.claim, seat))) {
      throw new Breach('forgedMove', seat);
    }
  }
  if (says.type === 'term') await vetTerm(says, { roster, head: head.hash, handInPlay: !!hand });
  if (says.type === 'ruling' && !(await isArbiterSigned(ledger, says))) throw new Breach('falseRuling');
  if (says.type === 'nonce') {
    insist(chain);
    const genuine = await verify(says.device, chain.nonceStatement(says.nonce), says.signature);
    if (!genuine) throw new Breach('stackedDeck');
  }
}
