import type { Refusal, Seat } from '../../engine/game';
import type { GameKit } from '../../engine/kit';
import { USUAL_STAKES } from '../../engine/stakes';
import type { Plan } from '../link/exchange';
import { BEAT } from '../link/heartbeat';
import type { Message, MessageOf } from '../link/messages';
import type { Attendant, Caller } from '../link/porter';
import { isDeckShort, seatedIn, type Lobby } from '../lobby';
import { Intake } from '../match/intake';
import { writeStart } from '../match/scribe';
import type { Role, Room } from '../room';
import { withoutScreen } from '../screens';
import type { Answer, Connection, Presence } from '../state';
import { Bulletin } from './bulletin';
import { answerWant, feed } from './feed';
import { LobbyKeeper } from './lobby-keeper';
import { PostOffice } from './post-office';
import { Referee } from './referee';
import type { SeatGift } from './seat-duties';
import { filledWithBots } from './seating';
import { Visitors, type Visitor } from './visitors';

const LOOK_AROUND = 6000;
const LONGEST_REST = 30;
/** How much of a running clock a crash can give back. */
const SAVE_CLOCKS = 5000;

/** The device that owns the lobby, carries the chat and referees. With no network, it is pass-and-play. */
export class Host implements Role {
  private appointed: Referee | undefined;
  private readonly visitors: Visitors;
  private readonly bulletin: Bulletin;
  private readonly postOffice: PostOffice;
  private readonly keeper: LobbyKeeper;
  private cancelWait: (() => void) | undefined;

  constructor(
    private readonly room: Room,
    kit: GameKit,
    lobby: Lobby,
  ) {
    this.visitors = new Visitors(room);
    this.bulletin = new Bulletin(this.visitors);
    this.postOffice = new PostOffice(room, this.visitors);
    this.keeper = new LobbyKeeper(room, kit, this.visitors, lobby);
  }

  get referee(): Referee | undefined {
    const { device, copy } = this.room;
    if (!copy?.refereedHere || !copy.audit.replay) return undefined;
    if (this.appointed?.copy === copy) return this.appointed;
    return (this.appointed = new Referee(device, copy, this.kit, copy.audit.replay, {
      thinker: this.room.thinker,
      look: () => this.room.look(),
      lobby: () => this.lobby,
      presenceOf: (key) => this.visitors.presenceOf(key),
      reachable: () => this.connection.status !== 'reconnecting',
      latency: () => this.visitors.latency,
      refuse: (key, refusal, counter) => this.refuse(key, refusal, counter),
    }));
  }

  get connection(): Connection {
    if (!this.room.online) return { status: 'local' };
    const status = this.room.exchange.tableDoor?.status;
    if (status === 'shut') return { status: 'reconnecting', failure: 'broker' };
    return { status: status === 'open' ? 'online' : 'connecting' };
  }

  /** A player who is missing may be with another host, so the table's other addresses are tried meanwhile. */
  get plan(): Plan {
    const { exchange, matches } = this.room;
    const { addresses, tableDoor } = exchange;
    const elected = this.lobby.reign.term > 0;
    const missing = this.lobby.people.some(({ device }) => device && !this.isHere(device));
    const looking = missing && (elected || matches.length > 0) && tableDoor?.status !== 'opening';
    const dial =
      looking && tableDoor ? addresses.table.filter((address) => address !== tableDoor.address) : [];
    return { tableDoor: true, ownDoor: elected, dial, longestRest: LONGEST_REST };
  }

  presence(): Record<string, Presence> {
    return Object.fromEntries(this.lobby.cards.map(({ key }) => [key, this.visitors.presenceOf(key)]));
  }

  deadlines(): Map<Seat, number> {
    return this.referee?.clocks.deadlines ?? new Map<Seat, number>();
  }

  motionDeadline(): number | undefined {
    return this.referee?.chair.deadline;
  }

  async request(request: MessageOf<'edit' | 'ruling'>, sender = this.room.me): Answer {
    if (request.type === 'edit') return this.keeper.edit(request.change, sender);
    return this.referee ? this.referee.decree(request) : { code: 'noMatch' };
  }

  /** A prize that is set during a match stays for the rematch, as one set in the lobby does. */
  keepPrize(prize: number): Promise<void> {
    return this.keeper.change({ stakes: { ...USUAL_STAKES, ...this.lobby.stakes, prize } });
  }

  async start(): Answer {
    const { room, kit } = this;
    if (room.running) return { code: 'matchRunning' };
    const lobby = filledWithBots(this.lobby, kit);
    if (isDeckShort(lobby, kit)) return { code: 'smallDeck' };
    const away = seatedIn(lobby).filter(({ device }) => device && !this.isHere(device));
    if (away.length > 0) return { code: 'playersAway', detail: away.map(({ name }) => name).join(', ') };
    this.keeper.startsAt = undefined;
    await this.keeper.moveOn(await writeStart(room.device, room.code, lobby, kit), lobby);
    return undefined;
  }

  async countDown(on: boolean): Answer {
    const { room, kit, lobby } = this;
    if (room.running) return { code: 'matchRunning' };
    const delay = on ? kit.rules.startDelay?.(lobby.options) : undefined;
    this.keeper.startsAt = delay === undefined ? undefined : room.device.clock.now() + delay;
    return this.toLobby();
  }

  async toLobby(): Answer {
    const { room } = this;
    if (room.running) await this.referee?.abandon();
    this.feedAll();
    await this.keeper.moveOn(undefined);
    return undefined;
  }

  async switchGame(game: string): Answer {
    const { room } = this;
    if (room.running) return { code: 'matchRunning' };
    const kit = await room.device.loadKit(game);
    if (!kit) return { code: 'badOption', detail: game };
    await this.keeper.switchTo(kit);
    return undefined;
  }

  async giveSeat(seat: Seat, person: string, gift: SeatGift): Answer {
    const { referee, room } = this;
    if (!referee || !room.running) return { code: 'noMatch' };
    const refusal = await referee.giveSeat(seat, person, gift);
    if (!refusal && !referee.copy.ledger.roster.sat.has(person)) await this.keeper.merge(person);
    return refusal;
  }

  async handOver(device: string): Answer {
    const { room, lobby } = this;
    if (device === room.me || !this.isHere(device)) return { code: 'noSuchPerson' };
    if (room.running) return this.referee?.handOver(device);
    room.ceded = lobby.reign;
    await this.keeper.change({ host: device, reign: { term: lobby.reign.term + 1, seat: 0 } });
    return undefined;
  }

  async receive(caller: Caller): Promise<Attendant | undefined> {
    const { room } = this;
    const { card, channel } = caller;
    const reason = await this.keeper.admit(caller);
    if (reason) {
      channel.send({ type: 'rejected', reason });
      return undefined;
    }
    const visitor = this.visitors.add(card.key, channel);
    channel.send(this.keeper.message);
    channel.send({ type: 'presence', presence: this.presence() });
    const intake = new Intake(room, card.key);
    return (message) => this.serve(visitor, intake, message);
  }

  async followUp(): Promise<void> {
    const { room } = this;
    const { clock } = room.device;
    this.cancelWait?.();
    // An errand may have shown that another device hosts.
    if (!room.hosting) return;
    if (this.keeper.isEveningOver) await this.keeper.edit({ type: 'newEvening' }, room.me);
    if (this.lobby.startsIn === 0) await this.startOnTime();
    const { referee, keeper } = this;
    const dueAt = !referee || this.isLookingAround(referee) ? Infinity : await referee.work();
    const wait = Math.min(dueAt, keeper.startsAt ?? Infinity) - clock.now();
    // One entry to a task, so that the screen and the guests get their turn between any two.
    if (wait <= 0) room.look();
    else if (wait < Infinity) this.cancelWait = clock.after(Math.min(wait, 60 * BEAT), () => room.look());
    await keeper.matchRoster();
    this.feedAll();
    await this.postOffice.followUp();
    referee?.tick();
    this.bulletin.tell(this.presence(), referee);
  }

  beat(): void {
    const { room, referee } = this;
    this.visitors.beat();
    this.postOffice.beat();
    referee?.tick();
    const counting = [referee?.clocks, referee?.chair.clock].some((clocks) => clocks?.countdowns.length);
    if (counting && room.awakeFor % SAVE_CLOCKS === 0) void room.run(() => room.copy?.save());
    const behind = this.bulletin.isBehind(this.presence(), referee) || this.keeper.isEveningOver;
    if (room.awakeFor <= LOOK_AROUND || behind) room.look();
  }

  /** A match goes on under the first guest who is here. Otherwise the table closes. */
  async quit(): Promise<void> {
    const { room, lobby } = this;
    const heir = room.running
      ? room.copy?.ledger.roster.guests.find((guest) => this.isHere(guest))
      : undefined;
    if (heir) {
      const people = lobby.people.filter(({ device }) => device !== room.me);
      await this.keeper.change({ ...withoutScreen(lobby, room.me), people });
      await this.handOver(heir);
      this.feedAll();
      return;
    }
    if (room.running) await this.toLobby();
    for (const { key } of this.visitors.all) this.visitors.dismiss(key, 'closed');
  }

  close(): void {
    this.cancelWait?.();
    this.visitors.close();
  }

  private get kit(): GameKit {
    return this.keeper.kit;
  }

  private get lobby(): Lobby {
    return this.keeper.lobby;
  }

  /**
   * A referee who has just woken may have been replaced, or its storage may have lost the last entries. It
   * waits a moment for a guest whose log agrees before it adds to its own.
   */
  private isLookingAround({ copy, alone }: Referee): boolean {
    if (this.room.awakeFor >= LOOK_AROUND || copy.ledger.roster.playingGuests.length === 0) return false;
    return alone || !this.visitors.all.some(({ fed }) => fed);
  }

  private isHere(device: string): boolean {
    return this.visitors.presenceOf(device) === 'here';
  }

  private feedAll(): void {
    for (const visitor of this.visitors.all) feed(this.room, visitor);
  }

  private refuse(device: string, refusal: Refusal, counter?: number): void {
    this.visitors.send(device, { type: 'refused', refusal, counter });
    if (device === this.room.me) this.room.takeRefusal(refusal, counter);
  }

  private async serve(visitor: Visitor, intake: Intake, message: Message): Promise<void> {
    const { room } = this;
    const { key, channel } = visitor;
    // What a device sent just before it was removed, or this one stepped down, must not count.
    if (room.role !== this || !this.keeper.has(key)) return;
    switch (message.type) {
      case 'want':
        await answerWant(room, visitor, message);
        this.bulletin.tellClocks(channel, this.referee);
        return;
      case 'claim':
      case 'nonce':
      case 'unseal':
      case 'share':
        return this.referee?.take(key, message);
      case 'toss':
        return this.postOffice.takeToss(key, message);
      case 'chat':
        return this.postOffice.serve(visitor, message);
      case 'edit':
      case 'ruling': {
        const refusal = await this.request(message, key);
        if (refusal) this.refuse(key, refusal);
        return;
      }
      case 'log': {
        const copy = (await intake.take(message)) && (await room.copyOf(message.match));
        if (!copy) this.visitors.drop(visitor);
        else if (!message.more) channel.send({ type: 'standing', standing: room.standingOf(copy) });
        return;
      }
      default:
        this.visitors.drop(visitor);
    }
  }

  /** Whoever is away when the countdown ends watches. */
  private async startOnTime(): Promise<void> {
    const people = this.lobby.people.map((one) =>
      !one.device || this.isHere(one.device) ? one : { ...one, seated: false },
    );
    await this.keeper.change({ people });
    await this.start();
  }
}
