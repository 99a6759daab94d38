import type { Card } from '../../crypto/card';
import type { Refusal, Seat } from '../../engine/game';
import type { GameKit } from '../../engine/kit';
import { startHeartbeat } from '../heartbeat';
import { editLobby, seatedIn, type Lobby } from '../lobby';
import type { Notice, Request, RequestOf } from '../messages';
import type { Role, Room } from '../room';
import type { Answer, Connection, Presence, Rejection } from '../state';
import { Door } from './door';
import { feedBacklog, feedLine } from './feed';
import { Referee } from './referee';
import { writeStart } from './scribe';
import { admitted, filledWithBots, withoutLeavers } from './seating';
import { Visitors, type Visitor } from './visitors';

/** Timers drift and overflow over days, so a long wait is looked at again this often. */
const LONGEST_WAIT = 60_000;

/** The device that owns the lobby, carries the chat and referees. With no door, it is pass-and-play. */
export class Host implements Role {
  referee: Referee | undefined;
  private readonly visitors: Visitors;
  private readonly door: Door | undefined;
  private readonly stopHeartbeat: () => void;
  private cancelWait: (() => void) | undefined;
  private told = { presence: '', deadlines: '' };

  constructor(
    private readonly room: Room,
    private readonly kit: GameKit,
    private lobby: Lobby,
  ) {
    this.visitors = new Visitors(room, kit, {
      admit: (card, newcomer) => this.admit(card, newcomer),
      welcome: (visitor) => {
        this.welcome(visitor);
      },
      serve: (visitor, request) => this.serve(visitor, request),
    });
    const look = (): void => void room.run(() => undefined);
    this.door = room.online ? new Door(room, this.visitors.accept.bind(this.visitors), look) : undefined;
    this.stopHeartbeat = startHeartbeat(room.device.clock, (slept) => {
      this.visitors.beat(slept);
      if (slept) this.referee?.woke();
      if (slept || JSON.stringify(this.presence()) !== this.told.presence) look();
    });
    this.appointReferee();
  }

  get connection(): Connection {
    if (!this.door) return { status: 'local' };
    if (this.door.status === 'shut') return { status: 'reconnecting', failure: 'broker' };
    return { status: this.door.status === 'open' ? 'online' : 'connecting' };
  }

  presence(): Record<string, Presence> {
    return Object.fromEntries(this.lobby.cards.map(({ key }) => [key, this.visitors.presenceOf(key)]));
  }

  deadlines(): Map<Seat, number> {
    return this.referee?.deadlines() ?? new Map<Seat, number>();
  }

  async request(request: RequestOf<'edit' | 'chat'>, sender = this.room.me): Answer {
    const { room, kit, visitors } = this;
    if (request.type === 'edit') {
      const edited = editLobby(this.lobby, request.change, { kit, by: sender, running: room.running });
      if ('code' in edited) return edited;
      await this.setLobby(edited);
    } else if (await room.chat.receive(this.lobby, [request.letter], sender)) {
      for (const { key, channel } of visitors.all) {
        const letters = room.chat.lettersFor(key, 1);
        if (letters.length > 0) channel.send({ type: 'chat', letters });
      }
    }
    return undefined;
  }

  async start(): Answer {
    const { room, kit } = this;
    if (room.running) return { code: 'matchRunning' };
    const lobby = filledWithBots(withoutLeavers(this.lobby, room.copy?.ledger.roster), kit);
    const away = seatedIn(lobby).filter(
      ({ device }) => device && this.visitors.presenceOf(device) !== 'here',
    );
    if (away.length > 0) return { code: 'playersAway', detail: away.map(({ name }) => name).join(', ') };
    room.copy = await writeStart(room.device, room.code, lobby, kit);
    await this.setLobby({ ...lobby, match: room.copy.id });
    this.appointReferee();
    return undefined;
  }

  async toLobby(): Promise<void> {
    const { room } = this;
    if (room.running) await this.referee?.abandon();
    const lobby = withoutLeavers(this.lobby, room.copy?.ledger.roster);
    room.copy = this.referee = undefined;
    await this.setLobby({ ...lobby, match: undefined });
  }

  async followUp(): Promise<void> {
    const { room, referee } = this;
    const { clock } = room.device;
    for (const submission of (await room.copy?.outbox.takeDue()) ?? [])
      await referee?.take(room.me, submission);
    this.cancelWait?.();
    const dueAt = await referee?.work();
    // One entry to a task, so that the screen and the guests get their turn between any two.
    const look = (): void => void room.run(() => undefined);
    if (dueAt !== undefined && dueAt <= clock.now()) look();
    else if (dueAt !== undefined)
      this.cancelWait = clock.after(Math.min(dueAt - clock.now(), LONGEST_WAIT), look);
    this.tellChanges();
  }

  wake(): void {
    void this.room.run(() => undefined);
  }

  quit(): void {
    for (const { key } of this.visitors.all) this.visitors.dismiss(key, 'closed');
  }

  close(): void {
    this.stopHeartbeat();
    this.cancelWait?.();
    this.visitors.close();
    this.door?.close();
  }

  private appointReferee(): void {
    const { room, kit, visitors } = this;
    const { copy } = room;
    this.referee =
      copy?.audit.replay &&
      new Referee(room.device, copy, kit, copy.audit.replay, {
        options: () => this.lobby.options,
        isHere: (device) => visitors.presenceOf(device) === 'here',
        announce: (line) => {
          feedLine(copy, line, visitors.all);
        },
        refuse: (device, refusal, counter) => {
          this.refuse(device, refusal, counter);
        },
      });
  }

  private refuse(device: string, refusal: Refusal, counter?: number): void {
    this.visitors.send(device, { type: 'refused', refusal, counter });
    if (device === this.room.me) this.room.takeRefusal(refusal, counter);
  }

  private async admit(card: Card, newcomer: RequestOf<'hello'>['newcomer']): Promise<Rejection | undefined> {
    const lobby = admitted(this.lobby, card, newcomer, {
      kit: this.kit,
      by: card.key,
      running: this.room.running,
    });
    if (typeof lobby === 'string') return lobby;
    if (lobby !== this.lobby) await this.setLobby(lobby);
    return undefined;
  }

  private welcome({ key, channel }: Visitor): void {
    channel.send({ type: 'lobby', lobby: this.lobby });
    channel.send({ type: 'presence', presence: this.presence() });
    channel.send(this.clocksNotice());
    channel.send({ type: 'chat', letters: this.room.chat.lettersFor(key) });
  }

  private async serve(visitor: Visitor, request: Request): Promise<void> {
    if (request.type === 'want') {
      await feedBacklog(this.room, visitor, request);
    } else if (request.type === 'claim' || request.type === 'nonce') {
      await this.referee?.take(visitor.key, request);
    } else if (request.type === 'edit' || request.type === 'chat') {
      // What a device sent just before it was removed must not seat it again.
      const present = this.lobby.cards.some(({ key }) => key === visitor.key);
      const refusal = present ? await this.request(request, visitor.key) : undefined;
      if (refusal) this.refuse(visitor.key, refusal);
    }
  }

  private async setLobby(lobby: Lobby): Promise<void> {
    this.lobby = lobby;
    await this.room.saveLobby(lobby);
    for (const { key } of this.visitors.all) {
      if (!lobby.cards.some((card) => card.key === key)) this.visitors.dismiss(key, 'removed');
    }
    this.visitors.broadcast({ type: 'lobby', lobby });
  }

  private clocksNotice(): Notice {
    const now = this.room.device.clock.now();
    return { type: 'clocks', left: [...this.deadlines()].map(([seat, deadline]) => [seat, deadline - now]) };
  }

  private tellChanges(): void {
    const presence = this.presence();
    const told = { presence: JSON.stringify(presence), deadlines: JSON.stringify([...this.deadlines()]) };
    if (told.presence !== this.told.presence) this.visitors.broadcast({ type: 'presence', presence });
    if (told.deadlines !== this.told.deadlines) this.visitors.broadcast(this.clocksNotice());
    this.told = told;
  }
}
