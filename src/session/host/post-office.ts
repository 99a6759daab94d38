import { concerns, type Opened, type Posted } from '../letters/letter';
import { packIds, sizeOf, unpackIds } from '../letters/packing';
import { LETTER_BYTES_PER_SECOND, MAX_OFFERED_LETTERS } from '../link/limits';
import type { MessageOf } from '../link/messages';
import { DiceCup } from '../luck';
import type { Room } from '../room';
import type { Visitor, Visitors } from './visitors';

/** How long a roll waits for a guest who has just dozed off. */
const TOSS_TIME = 2000;

/** The ids of the letters that are still to go over one link, and the bytes that may yet go in this second. */
interface Mailbag {
  ids: Set<string>;
  allowance: number;
}

/** The host's part in the chat: it passes each letter to those it is for, and gathers the luck for rolls. */
export class PostOffice {
  private readonly cups = new Map<string, DiceCup>();
  private readonly bags = new WeakMap<Visitor, Mailbag>();

  constructor(
    private readonly room: Room,
    private readonly visitors: Visitors,
  ) {}

  async serve(visitor: Visitor, { letters, holds, again }: MessageOf<'chat'>): Promise<void> {
    if (holds) this.compare(visitor, new Set(unpackIds(holds)));
    await this.carry(letters.slice(0, MAX_OFFERED_LETTERS), again ? undefined : visitor.key);
  }

  /** Posts this device's own letters, including any that it wrote as a guest. */
  async followUp(): Promise<void> {
    const { chat, me } = this.room;
    const due = chat.archive.waiting.filter(
      ({ letter }) => !chat.isBarred(letter) && chat.isByMember(letter),
    );
    await this.carry(
      due.map(({ posted }) => posted),
      me,
    );
  }

  beat(): void {
    for (const visitor of this.visitors.all) {
      const bag = this.bagOf(visitor);
      bag.allowance = LETTER_BYTES_PER_SECOND;
      if (bag.ids.size > 0 && visitor.channel.live) void this.room.run(() => this.empty(visitor));
    }
  }

  async takeToss(device: string, { roll, signature }: MessageOf<'toss'>): Promise<void> {
    const cup = this.cups.get(roll);
    await cup?.take(device, signature);
    if (cup?.full) await this.lift(roll);
  }

  /**
   * Dice are rolled only for an `author` who posts them for the first time. No guest's word is taken for an earlier
   * host's luck, since the guest could have made it up.
   */
  private async carry(letters: Posted[], author: string | undefined): Promise<void> {
    if (letters.length === 0) return;
    const fresh = await this.room.chat.receive(letters.map(({ body, signature }) => ({ body, signature })));
    this.deliver(fresh);
    for (const { id, letter } of fresh) if (letter.roll && letter.from.key === author) await this.shake(id);
  }

  private compare(visitor: Visitor, held: Set<string>): void {
    const { archive } = this.room.chat;
    const missed = archive.all.filter(
      ({ id, letter, waiting }) => !waiting && !held.has(id) && concerns(letter, visitor.key),
    );
    const lacks = [...held].filter((id) => !archive.get(id));
    if (lacks.length > 0) visitor.channel.send({ type: 'chat', letters: [], lacks: packIds(lacks) });
    this.bagOf(visitor).ids = new Set(missed.map(({ id }) => id));
    this.empty(visitor);
  }

  private async shake(roll: string): Promise<void> {
    const { room, visitors } = this;
    const here = visitors.all.filter(({ channel }) => channel.live);
    const cup = new DiceCup(roll, new Set(here.map(({ key }) => key)));
    this.cups.set(roll, cup);
    for (const { channel } of here) channel.send({ type: 'pledge', roll, pledge: cup.pledge });
    if (cup.full) await this.lift(roll);
    else room.device.clock.after(TOSS_TIME, () => void room.run(() => this.lift(roll)));
  }

  private async lift(roll: string): Promise<void> {
    const { chat } = this.room;
    const cup = this.cups.get(roll);
    if (!cup) return;
    this.cups.delete(roll);
    await chat.settle(roll, cup.luck);
    const settled = chat.archive.get(roll);
    if (settled) this.deliver([settled]);
  }

  /** The author is sent a letter too, which is how it learns that the host has it. */
  private deliver(letters: Opened[]): void {
    for (const visitor of this.visitors.all) {
      for (const { id, letter } of letters)
        if (concerns(letter, visitor.key)) this.bagOf(visitor).ids.add(id);
      this.empty(visitor);
    }
  }

  /** Sends as much as the allowance covers. What the press bars stays here until the guest asks again. */
  private empty(visitor: Visitor): void {
    const { chat } = this.room;
    const bag = this.bagOf(visitor);
    const letters: Posted[] = [];
    for (const id of bag.ids) {
      if (bag.allowance <= 0) break;
      bag.ids.delete(id);
      const kept = chat.archive.get(id);
      if (!kept || chat.isBarred(kept.letter)) continue;
      letters.push(kept.posted);
      bag.allowance -= sizeOf(kept.posted);
    }
    if (letters.length > 0) visitor.channel.send({ type: 'chat', letters });
  }

  private bagOf(visitor: Visitor): Mailbag {
    const bag = this.bags.get(visitor) ?? { ids: new Set(), allowance: LETTER_BYTES_PER_SECOND };
    this.bags.set(visitor, bag);
    return bag;
  }
}
