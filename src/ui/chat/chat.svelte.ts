import { createContext, untrack } from 'svelte';
import { EVERYONE, markKey, threadKey, threadsOf, type Thread } from '../../session/letters/threads';
import type { Person } from '../../session/lobby';
import type { ChatParty } from '../../session/state';
import type { Curtain } from '../play/curtain.svelte';
import type { Room } from '../table/room.svelte';
import { Directory } from './directory.svelte';
import { Draft } from './draft.svelte';

/** What the chat sheet shows: the list of threads, the making of a group, or one thread. */
export type Place = 'list' | 'group' | Pick<Thread, 'key' | 'others'>;

/** Who is at the chat box, and what they may read. */
export class Chat {
  readonly directory: Directory;
  /** On a shared device with no hand showing: the id of whoever says that they are writing. */
  chosenSender = $state('');
  readonly senderId: string | undefined = $derived(this.sender?.id);
  private readonly drafts: Record<string, Draft | undefined> = {};

  // The table's state is replaced at every step, and these keep the threads from being sorted again each time.
  private readonly lines = $derived.by(() => this.room.state.chat);
  private readonly marks = $derived.by(() => this.room.state.readMarks);
  private readonly localIds = $derived.by(() => this.room.locals.map(({ id }) => id).join());
  readonly threads: [Thread, ...Thread[]] = $derived(
    threadsOf(this.lines, this.marks, this.senderId, this.localIds.split(',')),
  );

  private readonly open = $derived.by(() => this.room.sheet === 'chat');
  /** Chosen afresh for each opening and each sender, so that nobody is handed another's thread. */
  place: Place = $derived.by(() =>
    this.open && this.senderId ? untrack(() => this.firstPlace()) : { key: EVERYONE, others: [] },
  );

  constructor(
    private readonly room: Room,
    private readonly curtain: Curtain,
  ) {
    this.directory = new Directory(room);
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

  /** The thread on show. */
  get thread(): Thread | undefined {
    const { place } = this;
    if (typeof place === 'string') return undefined;
    return this.threads.find(({ key }) => key === place.key) ?? { ...place, lines: [], unread: 0 };
  }

  get unread(): number {
    return this.threads.reduce((total, { unread }) => total + unread, 0);
  }

  /** Those to whom the sender can write in private. */
  get correspondents(): Person[] {
    const { lobby, press } = this.room.state;
    if (!this.senderId || press !== 'full') return [];
    return lobby.people.filter(({ id, device }) => device && id !== this.senderId);
  }

  /** The sender's thread with these people, whether or not anything has been said in it. */
  threadWith(others: ChatParty[]): Thread {
    const key = threadKey([this.senderId ?? '', ...others.map(({ id }) => id)]);
    return this.threads.find((thread) => thread.key === key) ?? { key, others, lines: [], unread: 0 };
  }

  /** Each sender has one for each thread, so that words never reach other eyes than they were meant for. */
  draftFor(thread: string): Draft {
    return (this.drafts[markKey(this.senderId, thread)] ??= new Draft(
      this.room,
      this.directory,
      this.senderId,
    ));
  }

  markRead(): void {
    const { thread, senderId, room } = this;
    const last = thread?.lines.at(-1);
    if (!thread?.unread || !last) return;
    void room.session.markRead(senderId, thread.key, last.id);
    // What one of a shared device's people has read is no longer news on its closed curtain.
    if (senderId && thread.key === EVERYONE) void room.session.markRead(undefined, EVERYONE, last.id);
  }

  close(): void {
    for (const draft of Object.values(this.drafts)) draft?.dismiss();
    this.chosenSender = '';
    this.room.sheet = undefined;
  }

  /** Straight to the news, if it is clear where that is. */
  private firstPlace(): Place {
    const [everyone, ...own] = this.threads;
    const [news, ...more] = own.filter(({ unread }) => unread > 0);
    if (news) return more.length > 0 ? 'list' : news;
    const quiet = own.length > 0 && everyone.unread === 0;
    return quiet && this.room.state.press === 'full' ? 'list' : everyone;
  }
}

export const [getChat, setChat] = createContext<Chat>();
