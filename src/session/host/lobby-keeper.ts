import { sameBytes } from '../../crypto/bytes';
import { encode } from '../../crypto/encoding';
import type { Outcome } from '../../engine/game';
import type { GameKit } from '../../engine/kit';
import type { Roster } from '../../engine/log/roster';
import { EVENING_GAP, withResult } from '../evening';
import { settled } from '../house/procedure';
import { lobbyMessage, type MessageOf } from '../link/messages';
import type { Caller } from '../link/porter';
import type { Lobby } from '../lobby';
import { editLobby, withPeople, type EditContext, type LobbyChange } from '../lobby-edits';
import type { MatchCopy } from '../match/copy';
import type { Room } from '../room';
import type { Answer, Rejection } from '../state';
import { switched } from '../switching';
import { admitted, matchingRoster } from './seating';
import type { Visitors } from './visitors';

/** The host's lobby. Every change is stored, and then told to the guests. */
export class LobbyKeeper {
  /** While there is a countdown: when the match starts. */
  startsAt: number | undefined;
  /** What the lobby was last made to match. */
  private matched: { roster: Roster; outcome: Outcome | undefined } | undefined;

  constructor(
    private readonly room: Room,
    public kit: GameKit,
    private readonly visitors: Visitors,
    private stored: Lobby,
  ) {
    const { copy, device } = room;
    this.matched = copy?.settled ? { roster: copy.ledger.roster, outcome: copy.audit.outcome } : undefined;
    this.startsAt = stored.startsIn === undefined ? undefined : device.clock.now() + stored.startsIn;
  }

  get lobby(): Lobby {
    const startsIn = this.startsAt && Math.max(0, this.startsAt - this.room.device.clock.now());
    return startsIn === this.stored.startsIn ? this.stored : { ...this.stored, startsIn };
  }

  get message(): MessageOf<'lobby'> {
    return lobbyMessage(this.lobby, this.kit);
  }

  /** It goes by when this device stored the table, so that a new host whose clock is wrong clears nothing. */
  get isEveningOver(): boolean {
    const { running, copy, storedAt, device } = this.room;
    const idle = device.clock.now() - Math.max(storedAt, copy?.ledger.head.time ?? 0);
    return !running && idle > EVENING_GAP && withResult(this.stored.evening, copy).matches.length > 0;
  }

  has(device: string): boolean {
    return this.stored.cards.some(({ key }) => key === device);
  }

  async change(fields: Partial<Lobby>): Promise<void> {
    this.stored = settled({ ...this.stored, ...fields }, this.kit);
    const { lobby, visitors } = this;
    await this.room.saveLobby(lobby);
    for (const { key } of visitors.all) if (!this.has(key)) visitors.dismiss(key, 'removed');
    visitors.broadcast(this.message);
  }

  /** Leaves the present match, for the next or for the lobby, and puts its result in the tally. */
  async moveOn(next: MatchCopy | undefined, lobby = this.stored): Promise<void> {
    const { room } = this;
    const evening = room.copy ? withResult(lobby.evening, room.copy) : lobby.evening;
    room.copy = next;
    await this.change({ ...lobby, evening, match: next?.id });
  }

  async switchTo(kit: GameKit): Promise<void> {
    const lobby = kit.about.id === this.stored.game ? this.stored : switched(this.stored, this.kit, kit);
    this.kit = this.room.kit = kit;
    this.startsAt = undefined;
    await this.moveOn(undefined, lobby);
  }

  async edit(change: LobbyChange, by: string): Answer {
    const edited = editLobby(this.stored, change, this.contextFor(by));
    if ('code' in edited) return edited;
    await this.change(edited);
    return undefined;
  }

  async admit({ card, newcomer }: Caller): Promise<Rejection | undefined> {
    const { room, kit, stored } = this;
    const play = room.running ? room.copy?.audit.replay?.play : undefined;
    const joinable = !!play?.admits(play.seats, kit.about.maxSeats);
    const lobby = admitted(stored, card, newcomer, { ...this.contextFor(card.key), joinable });
    if (typeof lobby === 'string') return lobby;
    if (lobby !== stored) await this.change(lobby);
    return undefined;
  }

  /** Follows the seats of the match as they change, and seats the winner first where a game has it so. */
  async matchRoster(): Promise<void> {
    const { copy } = this.room;
    if (!copy) return;
    const [{ roster }, { outcome }] = [copy.ledger, copy.audit];
    if (roster === this.matched?.roster && outcome === this.matched.outcome) return;
    this.matched = { roster, outcome };
    const winners = this.kit.about.winnerStarts ? (outcome?.winners ?? []) : [];
    const lobby = matchingRoster(this.stored, roster, winners.length === 1 ? winners[0] : 0);
    if (!sameBytes(encode(lobby), encode(this.stored))) await this.change(lobby);
  }

  /** Takes off the list a watcher who has turned out to be one of the players. */
  async merge(watcher: string): Promise<void> {
    await this.matchRoster();
    const others = this.stored.people.filter(({ id }) => id !== watcher);
    await this.change(withPeople(this.stored, others));
  }

  private contextFor(by: string): EditContext {
    return { kit: this.kit, by, running: this.room.running };
  }
}
