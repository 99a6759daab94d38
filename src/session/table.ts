import type { Seat, Tagged } from '../engine/game';
import { Adviser } from './bots/hints';
import { enterLine } from './chat-box';
import { withResult } from './evening';
import { Guest } from './guest/guest';
import { Host } from './host/host';
import type { Referee } from './host/referee';
import type { SeatGift } from './host/seat-duties';
import { pressAt } from './letters/press';
import { BEAT, startHeartbeat } from './link/heartbeat';
import type { Newcomer } from './link/messages';
import type { LobbyChange } from './lobby-edits';
import { answer, Clerk } from './match/answering';
import { describeMatch } from './match/describe';
import type { Wish } from './match/outbox';
import type { Role, Room } from './room';
import { isScreen } from './screens';
import type { Answer, Entered, TableSession, TableState, Titles } from './state';
import { RulesDesk } from './table-rules';

/** What the screen holds: it turns a player's actions into tasks for the room, and publishes the result. */
export class Table implements TableSession {
  state: TableState;
  readonly rules: RulesDesk;
  private readonly listeners = new Set<(state: TableState) => void>();
  private readonly clerk = new Clerk();
  private readonly adviser: Adviser;
  private readonly stopHeartbeat: () => void;

  constructor(
    readonly room: Room,
    newcomer?: Newcomer,
  ) {
    this.rules = new RulesDesk(room);
    this.adviser = new Adviser(room.thinker);
    this.castRole(newcomer);
    this.state = this.describe();
    room.afterTask = () => this.followUp();
    this.stopHeartbeat = startHeartbeat(room.device.clock, (slept) => {
      room.awakeFor = slept ? 0 : room.awakeFor + BEAT;
      if (slept) room.exchange.search.hurry();
      room.exchange.beat();
      this.role.beat();
      this.keepPlan();
    });
    room.look();
  }

  private get role(): Role {
    return this.room.role;
  }

  subscribe(listener: (state: TableState) => void): () => void {
    this.listeners.add(listener);
    listener(this.state);
    return () => this.listeners.delete(listener);
  }

  edit(change: LobbyChange): Answer {
    return this.room.run(() => this.role.request({ type: 'edit', change }));
  }

  play(seat: Seat, move: Tagged): Answer {
    return this.room.run(() => (this.room.copy ? answer(this.room.copy, seat, move) : { code: 'noMatch' }));
  }

  hint(seat: Seat): Promise<Tagged | undefined> {
    return this.adviser.hint(this.state, seat);
  }

  leaveSeat(seat: Seat): Answer {
    return this.wish(seat, { kind: 'leave' });
  }

  autoplay(seat: Seat, on: boolean): Answer {
    return this.wish(seat, { kind: 'autoplay', on });
  }

  consent(): Answer {
    return this.room.run(() => {
      if (this.role instanceof Guest) this.role.election.consent();
      return undefined;
    });
  }

  takeOver(): Answer {
    return this.room.run(async () =>
      this.role instanceof Guest && (await this.role.election.takeOver())
        ? undefined
        : { code: 'noTakeover' },
    );
  }

  say(from: string, text: string, to: string | string[] = []): Answer {
    return this.room.run(() => this.room.chat.write(from, text, [to].flat()));
  }

  enter(from: string, text: string, to: string | string[] = [], titles: Titles = []): Promise<Entered> {
    return enterLine(this, from, text, [to].flat(), titles);
  }

  markRead(reader: string | undefined, thread: string, line: string): Promise<void> {
    return this.room.run(() => this.room.chat.markRead(reader, thread, line));
  }

  start(): Answer {
    return this.asHost((host) => host.start());
  }

  countDown(on: boolean): Answer {
    return this.asHost((host) => host.countDown(on));
  }

  pause(paused: boolean): Answer {
    return this.asReferee((referee) => referee.pause(paused));
  }

  cover(seat: Seat): Answer {
    return this.asReferee((referee) => referee.cover(seat));
  }

  giveSeat(seat: Seat, person: string, gift: SeatGift): Answer {
    return this.asHost((host) => host.giveSeat(seat, person, gift));
  }

  handOver(device: string): Answer {
    return this.asHost((host) => host.handOver(device));
  }

  toLobby(): Answer {
    return this.asHost((host) => host.toLobby());
  }

  switchGame(game: string): Answer {
    return this.asHost((host) => host.switchGame(game));
  }

  wake(): void {
    this.room.exchange.search.hurry();
    this.room.look();
  }

  async quit(): Promise<void> {
    const { room } = this;
    // With nobody else to play on, leaving would only have bots finish the match.
    const others = room.copy?.ledger.roster.guests.length;
    for (const seat of (others && room.copy?.seats) || []) await this.leaveSeat(seat);
    await room.run(async () => {
      await this.role.quit();
      this.stop();
      await this.room.forget();
    });
  }

  async close(): Promise<void> {
    await this.room.run(async () => {
      if (this.room.running && this.room.copy?.clocks) await this.room.copy.save();
      this.stop();
    });
  }

  private asHost(act: (host: Host) => Answer): Answer {
    return this.room.run(() => (this.role instanceof Host ? act(this.role) : { code: 'hostOnly' }));
  }

  private asReferee(act: (referee: Referee) => Answer): Answer {
    return this.asHost(async ({ referee }) =>
      referee && this.room.running ? act(referee) : { code: 'noMatch' },
    );
  }

  private wish(seat: Seat, wish: Wish): Answer {
    return this.room.run(async () => {
      const { copy, running } = this.room;
      if (!running || !copy?.seats.includes(seat)) return { code: 'noMatch' };
      await copy.outbox.addWish(seat, wish);
      await copy.save();
      return undefined;
    });
  }

  /** The role follows from who hosts, so a change of host is all that a change of role takes. */
  private castRole(newcomer: Newcomer): void {
    const { room } = this;
    const { kit, lobby } = room;
    room.role = kit && lobby && room.hosting ? new Host(room, kit, lobby) : new Guest(room, newcomer);
  }

  private async followUp(): Promise<void> {
    const { room, role } = this;
    if (room.closed) return;
    if (room.copy && room.running) room.copy.hints = room.lobby?.hints;
    await role.followUp();
    if (await this.clerk.work(room.copy)) room.look();
    await room.followLog();
    const host = role instanceof Guest ? role.host : room.me;
    if (room.lobby && room.lobby.host !== host) {
      role.close();
      // A new host may never have heard of a device that came just before it took office.
      const watcher = room.lobby.people.find(({ device, seated }) => device === room.me && !seated);
      const screen = isScreen(room.lobby, room.me);
      this.castRole(watcher || screen ? { name: watcher?.name ?? '', watch: true, screen } : undefined);
      room.look();
    }
    room.exchange.errands.followUp();
    this.keepPlan();
    this.publish();
  }

  private keepPlan(): void {
    if (this.room.online) this.room.exchange.keep(this.role.plan);
  }

  private stop(): void {
    this.room.closed = true;
    this.listeners.clear();
    this.stopHeartbeat();
    this.role.close();
    this.room.exchange.close();
    this.room.thinker.close();
  }

  private publish(): void {
    this.state = this.describe();
    for (const listener of this.listeners) listener(this.state);
  }

  private describe(): TableState {
    const { role } = this;
    const { code, broker, me, lobby, kit, copy, chat, refused } = this.room;
    const presence = role.presence();
    const match =
      copy &&
      lobby &&
      describeMatch(copy, lobby.options, {
        presence,
        deadlines: role.deadlines(),
        motionDeadline: role.motionDeadline(),
        earlierMatches: Math.max(0, this.room.matches.indexOf(copy.id)),
      });
    const hosting = role instanceof Host;
    return {
      code,
      broker,
      me,
      hosting,
      connection: role.connection,
      lobby,
      kit,
      presence,
      match,
      evening: withResult(lobby?.evening, copy),
      vacancy: role instanceof Guest ? role.election.vacancy : undefined,
      startsAt: lobby?.startsIn === undefined ? undefined : this.room.lobbyAt + lobby.startsIn,
      chat: chat.lines,
      readMarks: chat.marks,
      press: pressAt(this.room),
      refused,
    };
  }
}
