import type { Refusal, Seat, Tagged } from '../../engine/game';
import { withoutText } from '../../engine/notes';
import { promptFor } from '../../engine/play';
import { encode } from '../../crypto/encoding';
import { MAX_MOVE_BYTES } from '../link/limits';
import type { MatchCopy } from './copy';
import { isAnswerable, openPrompts } from './describe';

/** Checks a move of one of this device's seats, and stores it to be sent. */
export async function answer(copy: MatchCopy, seat: Seat, move: Tagged): Promise<Refusal | undefined> {
  const { kit, ledger, display, outbox, desk } = copy;
  if (copy.settled || !kit) return { code: 'matchOver' };
  if (ledger.paused) return { code: 'paused' };
  const prompt = promptFor(openPrompts(copy), seat, move);
  const sight = display.current?.sights.find(({ viewer }) => viewer === seat);
  if (!prompt || !sight || !copy.seats.includes(seat)) return { code: 'notYourTurn' };
  if (!isAnswerable(copy, prompt)) return { code: prompt.sealed ? 'alreadySealed' : 'notYourTurn' };
  const refusal = kit.rules.check(sight.view, move);
  if (refusal) return refusal;
  const enclosure = desk.enclose(seat, move);
  if (encode([withoutText(move), enclosure]).length > MAX_MOVE_BYTES - 1024) return { code: 'moveTooLong' };
  await outbox.addMove(prompt, withoutText(move), enclosure);
  await copy.save();
  return undefined;
}

/** Makes the moves that follow from a seat's notes with no need to ask its player. Each is tried once. */
export class Clerk {
  private tried = new Set<string>();

  /** Says whether it made a move. */
  async work(copy: MatchCopy | undefined): Promise<boolean> {
    const rules = copy?.kit?.rules;
    // A move that was on its way as play paused has been refused, and must be made again.
    if (copy?.ledger.paused) this.tried.clear();
    if (!copy || !rules?.clerk || copy.ledger.paused) return false;
    const own = openPrompts(copy).filter(({ seat }) => copy.seats.includes(seat));
    const { tried } = this;
    this.tried = new Set(own.map(({ seat, id }) => `${copy.id} ${seat} ${id} ${copy.ledger.changes.length}`));
    let moved = false;
    for (const [place, name] of [...this.tried].entries()) {
      const seat = tried.has(name) ? undefined : own[place]?.seat;
      const sight = copy.display.current?.sights.find(({ viewer }) => viewer === seat);
      const move = sight && seat !== undefined && rules.clerk(sight.view, copy.desk.readBy(seat));
      if (move && !(await answer(copy, seat, move))) moved = true;
    }
    return moved;
  }
}
