import { encode } from '../../crypto/encoding';
import type { Kept } from '../letters/archive';
import type { Posted } from '../letters/letter';
import { packIds, unpackIds } from '../letters/packing';
import { pressAt } from '../letters/press';
import { CREDIT, CREDIT_PER_SECOND, MAX_OFFERED_LETTERS, priceOf } from '../link/limits';
import type { MessageOf } from '../link/messages';
import type { Room } from '../room';
import type { Press } from '../state';

/** The chat's share of a guest's credit. The rest is left for play. */
const SAVED_CREDIT = CREDIT / 4;
const CREDIT_PER_BEAT = CREDIT_PER_SECOND / 2;

const bare = ({ posted: { body, signature } }: Kept): Posted => ({ body, signature });

/** A guest's part in the chat, over one link: it gets what it has missed, and sends what the host lacks. */
export class Correspondent {
  private credit = SAVED_CREDIT;
  /** The press under which the two last compared their letters. What one press held back, the next may let through. */
  private compared: Press | undefined;
  private readonly sent = new Set<string>();
  /** The ids of letters that an earlier host had, and this one lacks. */
  private asked: string[] = [];

  constructor(
    private readonly room: Room,
    private readonly send: (message: MessageOf<'chat'>) => void,
  ) {}

  async hear({ letters, lacks }: MessageOf<'chat'>): Promise<void> {
    await this.room.chat.receive(letters);
    if (lacks) this.asked = unpackIds(lacks);
  }

  followUp(): void {
    const { chat } = this.room;
    if (this.compared !== pressAt(this.room)) this.compare();
    const due = chat.archive.waiting.filter((kept) => !this.sent.has(kept.id) && this.mayGo(kept));
    while (this.credit > 0 && due.length > 0) {
      const batch = due.splice(0, MAX_OFFERED_LETTERS);
      for (const { id } of batch) this.sent.add(id);
      this.spend({ type: 'chat', letters: batch.map(bare) });
    }
    while (this.credit > 0 && this.asked.length > 0) {
      const batch = this.asked.splice(0, MAX_OFFERED_LETTERS).flatMap((id) => chat.archive.get(id) ?? []);
      const letters = batch.filter((kept) => this.mayGo(kept)).map(bare);
      if (letters.length > 0) this.spend({ type: 'chat', letters, again: true });
    }
  }

  beat(): void {
    if (this.credit <= 0) this.room.look();
    this.credit = Math.min(SAVED_CREDIT, this.credit + CREDIT_PER_BEAT);
  }

  private mayGo({ letter }: Kept): boolean {
    return !this.room.chat.isBarred(letter) && this.room.chat.isByMember(letter);
  }

  /** A letter that waits for the host's word or for its luck is left out, so that the host sends it if it has it. */
  private compare(): void {
    const whole = this.room.chat.archive.all.filter(
      ({ waiting, letter, posted }) => !waiting && (!letter.roll || posted.luck),
    );
    this.compared = pressAt(this.room);
    this.sent.clear();
    this.spend({ type: 'chat', letters: [], holds: packIds(whole.map(({ id }) => id)) });
  }

  private spend(message: MessageOf<'chat'>): void {
    this.credit -= priceOf(message, encode(message).length);
    this.send(message);
  }
}
