import { sameBytes } from '../../crypto/bytes';
import type { Signed } from '../../crypto/schemas';
import { entryHash, readEntry } from '../../engine/log/entries';
import type { Ledger } from '../../engine/log/ledger';
import type { MessageOf } from '../link/messages';
import type { Room } from '../room';
import type { MatchCopy } from './copy';
import { isAhead } from './standing';

/** Takes the entries that come over one link. They extend this device's log, or are a rival to its end. */
export class Intake {
  /** A log that parts from this device's at a change of term, while it is still arriving. */
  private rival: MatchCopy | undefined;

  constructor(
    private readonly room: Room,
    private readonly sender: string,
  ) {}

  /** False if the entries were not the referee's, left a gap, or should not prevail. */
  async take({ match, entries, frame, more }: MessageOf<'log'>): Promise<boolean> {
    const { room } = this;
    const copy = await room.copyOf(match);
    if (!copy) return false;
    if (this.rival?.id !== match) {
      const parting = copy.damaged ? copy.ledger.lines.length : partingIn(copy.ledger, entries);
      this.rival = parting === undefined ? undefined : await copy.branch(parting);
    }
    const { rival } = this;
    const target = rival ?? copy;
    const sound = await target.append(entries);
    // Only the referee can say what a seat sees.
    if (sound && frame && this.sender === target.ledger.roster.referee) target.show(frame);
    if (!rival) {
      await copy.saveIfChanged();
      return sound;
    }
    if (sound && more) return true;
    this.rival = undefined;
    if (!sound || rival.audit.problem) return false;
    if (!isAhead(room.standingOf(rival, this.sender), room.standingOf(copy))) return false;
    if (rewinds(copy.ledger, rival.ledger) || !copy.mayYieldTo(rival)) return false;
    await rival.succeed(copy);
    if (room.copy === copy) room.copy = rival;
    return true;
  }
}

/** The index at which entries part from a log, if they do so where one of the two began a new term. */
function partingIn({ lines }: Ledger, entries: Signed[]): number | undefined {
  for (const signed of entries) {
    const entry = readEntry(signed);
    const known = entry && lines[entry.index];
    if (!known || known.index === 0) continue;
    if (sameBytes(known.hash, entryHash(signed))) continue;
    return known.says.type === 'term' || entry.says.type === 'term' ? known.index : undefined;
  }
  return undefined;
}

/** Whether a guest has taken over from a point that it is known to have seen past, to undo what it disliked. */
function rewinds(own: Ledger, rival: Ledger): boolean {
  const term = rival.terms.at(-1);
  if (term?.says.type !== 'term' || term.says.basis.kind !== 'takeover') return false;
  const [before, replaced] = [own.lines[term.index - 1], own.lines[term.index]];
  if (!before || !replaced || !term.previous || !sameBytes(before.hash, term.previous)) return false;
  const usurper = term.says.referee;
  return own.lines
    .slice(term.index)
    .some(
      ({ claim, roster }) =>
        claim && claim.saw[0] >= term.index && roster.sitter(claim.seat).device === usurper,
    );
}
