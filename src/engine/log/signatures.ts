import { isGenuine } from '../../crypto/identity';
import type { Card } from '../../crypto/card';
import type { Signed } from '../../crypto/schemas';
import { verify, type Statement } from '../../crypto/signing';
import type { Seat } from '../game';
import { claimStatement, readClaim } from './claims';
import { entryStatement, readEntry, type Draft, type DraftOf } from './entries';
import type { Ledger } from './ledger';
import { rulingStatement } from './motion';
import type { Roster } from './roster';
import { vetTerm } from './terms';
import { Breach, insist } from './verdict';

/** Checks that were begun before their turn, with what they assumed. */
const begun = new WeakMap<
  Signed,
  { key: string; match: string; statementOf: StatementOf; genuine: Promise<boolean> }
>();

type StatementOf = (match: string, body: Uint8Array) => Statement;

function begin(key: string, match: string, statementOf: StatementOf, signed: Signed): void {
  if (begun.has(signed)) return;
  begun.set(signed, {
    key,
    match,
    statementOf,
    genuine: verify(key, statementOf(match, signed.body), signed.signature),
  });
}

function isSigned(key: string, match: string, statementOf: StatementOf, signed: Signed): Promise<boolean> {
  const early = begun.get(signed);
  begun.delete(signed);
  if (early?.key === key && early.match === match && early.statementOf === statementOf) return early.genuine;
  return verify(key, statementOf(match, signed.body), signed.signature);
}

/** Enough to keep them busy, and few enough that a run of forgeries wastes little. */
const AHEAD = 16;

/**
 * Sets the browser's other threads to checking the signatures of entries that are about to be added. It supposes that
 * no seat or office changes hands among them. Where one does, the signature is checked again in its turn.
 */
function checkAhead({ id, roster, lines }: Ledger, entries: Signed[]): void {
  for (const signed of entries) {
    const entry = readEntry(signed);
    if (!entry || entry.index < lines.length) continue;
    begin(roster.referee, id, entryStatement, signed);
    if (!('claim' in entry.says)) continue;
    const { claim } = entry.says;
    const device = roster.sitters[readClaim(claim)?.seat ?? -1]?.device;
    if (device) begin(device, id, claimStatement, claim);
  }
}

/** Gives the entries one by one, each with its checks already under way. */
export function* checkedAhead(ledger: Ledger, entries: Signed[]): Iterable<Signed> {
  for (const [place, signed] of entries.entries()) {
    if (place % AHEAD === 0) checkAhead(ledger, entries.slice(place, place + 2 * AHEAD));
    yield signed;
  }
}

/** An entry is signed by the referee, or by one who takes the office with it. */
export function isRefereeSigned(
  match: string,
  roster: Roster,
  signed: Signed,
  says?: Draft,
): Promise<boolean> {
  const signer = says?.type === 'term' && says.basis.kind !== 'handover' ? says.referee : roster.referee;
  return isSigned(signer, match, entryStatement, signed);
}

/** Whether a claim comes from the key that holds its seat. */
export async function isSeatSigned({ id, roster }: Ledger, signed: Signed, seat: Seat): Promise<boolean> {
  const device = roster.sitters[seat]?.device;
  return !!device && isSigned(device, id, claimStatement, signed);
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
