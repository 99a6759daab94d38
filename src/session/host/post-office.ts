import type { Signed } from '../../crypto/schemas';
import type { MessageOf } from '../link/messages';
import type { Lobby } from '../lobby';
import { DiceCup } from '../luck';
import type { Room } from '../room';
import type { Visitors } from './visitors';

/** How long a roll waits for a guest who has just dozed off. */
const TOSS_TIME = 2000;

/** The host's part in the chat: it passes each letter to those it is for, and gathers the luck for rolls. */
export class PostOffice {
  private readonly cups = new Map<string, DiceCup>();

  constructor(
    private readonly room: Room,
    private readonly visitors: Visitors,
  ) {}

  async carry(lobby: Lobby, { body, signature }: Signed, sender: string): Promise<void> {
    const { room, visitors } = this;
    const [kept] = await room.chat.receive(lobby, [{ body, signature }], sender);
    if (!kept) return;
    this.deliver(kept.id);
    if (!kept.letter.roll) return;

    const here = visitors.all.filter(({ channel }) => channel.live);
    const cup = new DiceCup(kept.id, new Set(here.map(({ key }) => key)));
    this.cups.set(kept.id, cup);
    for (const { channel } of here) channel.send({ type: 'pledge', roll: kept.id, pledge: cup.pledge });
    if (cup.full) await this.lift(kept.id);
    else room.device.clock.after(TOSS_TIME, () => void room.run(() => this.lift(kept.id)));
  }

  async takeToss(device: string, { roll, signature }: MessageOf<'toss'>): Promise<void> {
    const cup = this.cups.get(roll);
    await cup?.take(device, signature);
    if (cup?.full) await this.lift(roll);
  }

  private async lift(roll: string): Promise<void> {
    const cup = this.cups.get(roll);
    if (!cup) return;
    this.cups.delete(roll);
    await this.room.chat.settle(roll, cup.luck);
    this.deliver(roll);
  }

  private deliver(id: string): void {
    for (const { key, channel } of this.visitors.all) {
      const letters = this.room.chat.lettersFor(key, id);
      if (letters.length > 0) channel.send({ type: 'chat', letters });
    }
  }
}
