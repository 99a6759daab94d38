import { createContext } from 'svelte';
import type { Person } from '../../session/lobby';
import type { ChatLine } from '../../session/state';
import type { Curtain } from '../play/curtain.svelte';
import type { Room } from '../table/room.svelte';

/** Who is at the chat box, and what they may read. */
export class Chat {
  /** On a shared device with no hand showing: the id of whoever says that they are writing. */
  chosenSender = $state('');
  private read: string[] = $state.raw([]);

  constructor(
    private readonly room: Room,
    private readonly curtain: Curtain,
  ) {
    this.markRead();
  }

  /** Whether the sender is picked from a list. During a match it is whoever holds the device. */
  get choosing(): boolean {
    const { match } = this.room.state;
    const seatedInPlay = match && !match.outcome && this.curtain.players.length > 0;
    return this.room.locals.length > 1 && !seatedInPlay;
  }

  get sender(): Person | undefined {
    const { locals, state } = this.room;
    if (locals.length === 1) return locals[0];
    const { viewer } = this.curtain;
    const holder = viewer === null ? undefined : state.match?.seats[viewer]?.person;
    return locals.find(({ id }) => id === (this.choosing ? this.chosenSender : holder));
  }

  get lines(): ChatLine[] {
    const reader = this.sender?.id;
    return this.room.state.chat.filter(({ from, to }) => !to || to.id === reader || from.id === reader);
  }

  get unread(): number {
    const { locals } = this.room;
    const isNews = ({ id, from, to }: ChatLine): boolean =>
      !this.read.includes(id) &&
      (to ? from.id !== this.sender?.id : !locals.some((local) => local.id === from.id));
    return this.lines.filter(isNews).length;
  }

  markRead(): void {
    const shown = this.lines;
    this.read = this.room.state.chat
      .filter((line) => shown.includes(line) || this.read.includes(line.id))
      .map(({ id }) => id);
  }

  close(): void {
    this.markRead();
    this.chosenSender = '';
    this.room.sheet = undefined;
  }
}

export const [getChat, setChat] = createContext<Chat>();
