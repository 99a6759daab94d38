import type { Seat } from '../../engine/game';
import { outranks } from '../../engine/log/terms';
import type { Plan } from '../link/exchange';
import { presenceAfter, QUIET } from '../link/heartbeat';
import type { Reached } from '../link/knock';
import { lobbyMessage, type Message, type MessageOf, type Newcomer } from '../link/messages';
import type { Attendant, Caller } from '../link/porter';
import { editLobby } from '../lobby-edits';
import { signToss } from '../luck';
import { MatchCopy } from '../match/copy';
import { Intake } from '../match/intake';
import { Post } from '../match/post';
import { isAhead, type Standing } from '../match/standing';
import { sendLog } from '../match/sync';
import { cleanName } from '../names';
import type { Role, Room } from '../room';
import { hasPeople } from '../screens';
import type { Answer, Connection, Presence } from '../state';
import { Correspondent } from './correspondent';
import { Election } from './election';
import { Uplink } from './uplink';

const LONGEST_REST = 5;
const REMEMBERED_ROLLS = 1000;

/** A device at someone else's table. It mirrors the lobby, checks the log, and posts its own seats' claims. */
export class Guest implements Role {
  readonly election: Election;
  private readonly uplink: Uplink;
  private toldPresence: Record<string, Presence> = {};
  private toldDeadlines = new Map<Seat, number>();
  private toldMotionDeadline: number | undefined;
  private tossed: string[] = [];
  private intake: Intake | undefined;
  private post: Post | undefined;
  private correspondent: Correspondent | undefined;
  /** The match that has been asked for over the present link, and whether all of it has come. */
  private following: { match: string; caughtUp: boolean } | undefined;

  constructor(
    private readonly room: Room,
    newcomer?: Newcomer,
  ) {
    this.uplink = new Uplink(room, newcomer, {
      onMessage: (message) => this.hear(message),
      onLink: (host) => {
        this.following = this.post = undefined;
        this.intake = new Intake(room, host);
        this.correspondent = new Correspondent(room, (message) => this.uplink.send(message));
      },
    });
    this.election = new Election(room, this.uplink);
  }

  /** The host that this role is for. Another host needs another `Guest`. */
  get host(): string | undefined {
    return this.uplink.host;
  }

  get connection(): Connection {
    return this.uplink.connection;
  }

  get plan(): Plan {
    const dial = [...new Set([...this.uplink.addresses, ...this.election.addresses])];
    const tableDoor = !!this.room.ceded && this.uplink.silentFor >= QUIET;
    return { tableDoor, ownDoor: this.election.listening, dial, longestRest: LONGEST_REST };
  }

  presence(): Record<string, Presence> {
    const { lobby, me, exchange } = this.room;
    if (this.uplink.live || !lobby) return { ...this.toldPresence, [me]: 'here' };
    // Cut off from the host, this device knows only of those whom it has reached itself.
    const entries = [
      ...lobby.cards.map(({ key }): [string, Presence] => [key, this.toldPresence[key] ?? 'reconnecting']),
      ...exchange.errands.live.map(({ key }): [string, Presence] => [key, 'here']),
    ];
    const host = presenceAfter(Math.max(QUIET, this.uplink.silentFor));
    return { ...Object.fromEntries(entries), [lobby.host]: host, [me]: 'here' };
  }

  deadlines(): Map<Seat, number> {
    // One that is long past was stopped while the referee was away, and is about to be told again.
    const stale = this.room.device.clock.now() - QUIET;
    return new Map(
      this.uplink.live ? [...this.toldDeadlines].filter(([, deadline]) => deadline > stale) : [],
    );
  }

  motionDeadline(): number | undefined {
    return this.uplink.live ? this.toldMotionDeadline : undefined;
  }

  request(request: MessageOf<'edit' | 'ruling'>): Answer {
    const { lobby, kit, me, running } = this.room;
    if (!this.uplink.live || !lobby || !kit) return Promise.resolve({ code: 'offline' });
    const edited = request.type === 'edit' && editLobby(lobby, request.change, { kit, by: me, running });
    if (edited && 'code' in edited) return Promise.resolve(edited);
    this.uplink.send(request);
    return Promise.resolve(undefined);
  }

  async followUp(): Promise<void> {
    const { copy, device } = this.room;
    await this.election.followUp();
    // The log says what the press is, and who has held which seat.
    if (this.uplink.live && this.following?.caughtUp !== false) this.correspondent?.followUp();
    if (!copy || !this.following?.caughtUp || copy.ledger.roster.referee !== this.host) return;
    if (this.post?.copy !== copy) this.post = new Post(device.identity, copy);
    const isHere = (key: string): boolean => (this.toldPresence[key] ?? 'away') === 'here';
    for (const submission of await this.post.takeDue(isHere)) this.uplink.send(submission);
  }

  beat(): void {
    this.uplink.beat();
    this.election.beat();
    if (this.uplink.live) this.correspondent?.beat();
  }

  /** An heir who missed the handover still looks for this device as its host, and must be told again. */
  async receive({ card, channel }: Caller): Promise<Attendant | undefined> {
    const { ceded, lobby, kit, matches } = this.room;
    if (!ceded || !lobby || !kit || !this.room.knows(card.key)) return undefined;
    // One who missed the end of the last match too would take no new host on a lobby's word.
    const last = await this.room.copyOf(matches.at(-1) ?? '');
    if (last) sendLog(channel, last, undefined);
    channel.send(lobbyMessage(lobby, kit));
    // The caller hangs up once it has read that.
    return () => Promise.resolve();
  }

  enter(reached: Reached): Promise<void> {
    return this.uplink.enter(reached);
  }

  quit(): Promise<void> {
    const { lobby, me } = this.room;
    for (const { id, device } of lobby?.people ?? []) {
      if (device === me) this.uplink.send({ type: 'edit', change: { type: 'remove', person: id } });
    }
    if (lobby && !hasPeople(lobby, me))
      this.uplink.send({ type: 'edit', change: { type: 'dismiss', device: me } });
    return Promise.resolve();
  }

  close(): void {
    this.uplink.close();
  }

  private async hear(message: Message): Promise<void> {
    const { room } = this;
    switch (message.type) {
      case 'lobby':
        return this.takeLobby(message);
      case 'log':
        return this.takeLog(message);
      case 'standing':
        return this.takeStanding(message.standing);
      case 'clocks':
        return this.takeClocks(message);
      case 'pledge':
        return this.toss(message);
      case 'presence':
        this.toldPresence = message.presence;
        return;
      case 'chat':
        return room.lobby && this.correspondent?.hear(message);
      case 'refused': {
        room.takeRefusal(message.refusal, message.counter);
        return;
      }
      case 'rejected':
        if (message.reason === 'removed' || message.reason === 'closed') await room.forget();
        return;
      default:
        this.uplink.hangUp();
    }
  }

  private async takeLobby({ lobby: told, rules }: MessageOf<'lobby'>): Promise<void> {
    const { room, following } = this;
    const { match } = told;
    const handedOver = !room.running && !!room.lobby && outranks(told.reign, room.lobby.reign);
    const kit =
      told.game === room.kit?.about.id ? room.kit : rules && (await this.uplink.kitFor(told.game, rules));
    const former = room.copy;
    const movedOn = former?.id !== match;
    const copy = movedOn ? (match ? await MatchCopy.load(room.device, match, room.code) : undefined) : former;
    if ((told.host !== this.host && !handedOver) || !kit || (copy && copy.ledger.start.game !== told.game)) {
      this.uplink.hangUp();
      return;
    }
    // This device may have slept through the end.
    if (movedOn && former && !(former.settled && following?.caughtUp)) this.ask(former.id, former);
    [room.kit, room.copy, room.ceded] = [kit, copy, undefined];
    await room.saveLobby({
      ...told,
      people: told.people.map((one) => ({ ...one, name: cleanName(one.name) })),
    });
    if (following?.match === match) return;
    this.following = match ? { match, caughtUp: false } : undefined;
    if (match) this.ask(match, room.copy);
  }

  /** Only once for a roll, or the host could pledge again until it liked the result. */
  private async toss({ roll, pledge }: MessageOf<'pledge'>): Promise<void> {
    if (this.tossed.includes(roll)) return;
    this.tossed = [...this.tossed, roll].slice(-REMEMBERED_ROLLS);
    this.uplink.send({
      type: 'toss',
      roll,
      signature: await signToss(this.room.device.identity, roll, pledge),
    });
  }

  private ask(match: string, copy: MatchCopy | undefined): void {
    this.uplink.send({ type: 'want', match, standing: copy && this.room.standingOf(copy) });
  }

  /** The host's log has changed under it, or is behind this one. */
  private async takeStanding(theirs: Standing): Promise<void> {
    const { room, following, uplink } = this;
    const copy = await room.copyOf(theirs.match);
    if (following?.match === theirs.match) following.caughtUp = false;
    if (copy && uplink.channel && isAhead(room.standingOf(copy), theirs))
      sendLog(uplink.channel, copy, theirs);
    else this.ask(theirs.match, copy);
  }

  private async takeLog(message: MessageOf<'log'>): Promise<void> {
    const { room, following } = this;
    const { match, entries, more } = message;
    const followed = match === following?.match;
    if (followed && !room.copy && entries[0]) {
      const copy = await MatchCopy.from(room.device, room.code, entries[0]);
      if (copy?.id === match && copy.ledger.start.game === room.lobby?.game) await (room.copy = copy).save();
    }
    const sound = await this.intake?.take(message);
    if (followed && sound) following.caughtUp ||= !more;
    else if (followed) this.uplink.hangUp();
  }

  /** They are kept too, so that this device could go on from them as referee. */
  private async takeClocks({ countdowns, running, motion }: MessageOf<'clocks'>): Promise<void> {
    const { copy, device } = this.room;
    const at = device.clock.now();
    this.toldDeadlines = new Map(running ? countdowns.map(({ seat, left }) => [seat, at + left]) : []);
    this.toldMotionDeadline = motion?.running ? at + motion.countdown.left : undefined;
    if (!copy) return;
    copy.clocks = { at, countdowns };
    copy.motionClock = motion && { at, countdowns: [motion.countdown] };
    if (copy.ledger.start.pace === 'days') await copy.save();
  }
}
