import type { Seat } from '../../engine/game';
import { presenceAfter, QUIET } from '../heartbeat';
import { editLobby, type Lobby } from '../lobby';
import { MatchCopy } from '../match/copy';
import type { Notice, NoticeOf, RequestOf } from '../messages';
import { cleanName } from '../names';
import type { Role, Room } from '../room';
import type { Answer, Connection, Presence } from '../state';
import { Uplink } from './uplink';

/** A device at someone else's table. It mirrors the lobby, checks the log, and posts its own seats' claims. */
export class Guest implements Role {
  private readonly uplink: Uplink;
  private toldPresence: Record<string, Presence> = {};
  private toldDeadlines = new Map<Seat, number>();
  /** The match that has been asked for over the present link, and whether all of it has come. */
  private following: { match: string; caughtUp: boolean } | undefined;
  /** A match that the table moved on from while this device slept, until its end has been fetched. */
  private unfinished: MatchCopy | undefined;
  private hostSeenAt: number;

  constructor(
    private readonly room: Room,
    newcomer?: RequestOf<'hello'>['newcomer'],
  ) {
    this.hostSeenAt = room.device.clock.now();
    this.uplink = new Uplink(room, newcomer, {
      onNotice: (notice) => this.hear(notice),
      onLink: () => {
        this.following = undefined;
        room.copy?.outbox.forgetPosted();
      },
    });
  }

  get connection(): Connection {
    return this.uplink.connection;
  }

  presence(): Record<string, Presence> {
    const { lobby, me, device } = this.room;
    if (this.uplink.live) this.hostSeenAt = device.clock.now();
    if (this.uplink.live || !lobby) return { ...this.toldPresence, [me]: 'here' };
    // Cut off from the host, this device knows nothing new about anyone.
    const unknown = Object.fromEntries(
      lobby.cards.map(({ key }): [string, Presence] => [key, 'reconnecting']),
    );
    const host = presenceAfter(QUIET + device.clock.now() - this.hostSeenAt);
    return { ...unknown, ...this.toldPresence, [lobby.host]: host, [me]: 'here' };
  }

  deadlines(): Map<Seat, number> {
    return this.uplink.live ? this.toldDeadlines : new Map<Seat, number>();
  }

  request(request: RequestOf<'edit' | 'chat'>): Answer {
    const { lobby, kit, me, running } = this.room;
    if (!this.uplink.live || !lobby || !kit) return Promise.resolve({ code: 'offline' });
    const edited =
      request.type === 'edit' ? editLobby(lobby, request.change, { kit, by: me, running }) : lobby;
    if ('code' in edited) return Promise.resolve(edited);
    this.uplink.send(request);
    return Promise.resolve(undefined);
  }

  async followUp(): Promise<void> {
    const { copy } = this.room;
    if (!copy || copy.settled || !this.following?.caughtUp) return;
    for (const submission of await copy.outbox.takeDue()) this.uplink.send(submission);
  }

  wake(): void {
    this.uplink.wake();
  }

  quit(): void {
    const { lobby, me } = this.room;
    for (const { id, device } of lobby?.people ?? []) {
      if (device === me) this.uplink.send({ type: 'edit', change: { type: 'remove', person: id } });
    }
  }

  close(): void {
    this.uplink.close();
  }

  private async hear(notice: Notice): Promise<void> {
    const { room } = this;
    switch (notice.type) {
      case 'lobby':
        await this.takeLobby(notice.lobby);
        break;
      case 'log':
        await this.takeLog(notice);
        break;
      case 'presence':
        this.toldPresence = notice.presence;
        break;
      case 'clocks':
        this.toldDeadlines = new Map(
          notice.left.map(([seat, left]) => [seat, room.device.clock.now() + left]),
        );
        break;
      case 'chat':
        if (room.lobby) await room.chat.receive(room.lobby, notice.letters);
        break;
      case 'refused':
        room.takeRefusal(notice.refusal, notice.counter);
        break;
      case 'rejected':
        if (notice.reason === 'removed' || notice.reason === 'closed') await room.forget();
        break;
    }
  }

  private async takeLobby(told: Lobby): Promise<void> {
    const { room } = this;
    const { match } = told;
    if (room.copy?.id !== match) {
      if (room.running) this.unfinished = room.copy;
      room.copy = match ? await MatchCopy.load(room.device, match) : undefined;
    }
    await room.saveLobby({
      ...told,
      people: told.people.map((one) => ({ ...one, name: cleanName(one.name) })),
    });
    if (this.unfinished) this.ask(this.unfinished.id, this.unfinished);
    if (this.following?.match === match) return;
    this.following = match ? { match, caughtUp: false } : undefined;
    if (match) this.ask(match, room.copy);
  }

  private ask(match: string, copy: MatchCopy | undefined): void {
    this.uplink.send({ type: 'want', match, from: copy?.ledger.lines.length ?? 0 });
  }

  private async takeLog({ match, entries, frame, more }: NoticeOf<'log'>): Promise<void> {
    const { room, following } = this;
    if (match === this.unfinished?.id) {
      await this.unfinished.receive(entries, undefined);
      if (!more) this.unfinished = undefined;
    }
    if (match !== following?.match) return;
    if (!room.copy && entries[0]) {
      const copy = await MatchCopy.from(room.device, room.code, entries[0]);
      const fits = copy?.id === match && copy.ledger.start.game === room.lobby?.game;
      if (fits && copy.ledger.start.referee === room.lobby?.host) await (room.copy = copy).save();
    }
    if (await room.copy?.receive(entries, frame)) following.caughtUp ||= !more;
    else this.uplink.hangUp();
  }
}
