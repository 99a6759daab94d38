import type { Tagged } from '../../engine/game';
import type { Sight } from '../../engine/log/frame';
import type { MatchState, SeatState } from '../../session/state';
import type { Player } from '../../widgets/board';
import { discardDrafts, Drafts } from '../../widgets/drafts.svelte';
import { preferences } from '../app/preferences.svelte';
import type { Room } from '../table/room.svelte';
import { keepUnchanged } from '../table/unchanged';
import { isolate } from '../text/isolate';
import type { Curtain } from './curtain.svelte';
import { Linger } from './linger.svelte';
import { statusOf } from './status';

function playerOf({ name, role, control, presence, awaited, sealed }: SeatState, seat: number): Player {
  return { seat, name: isolate(name), role, bot: control !== 'player', presence, toMove: awaited, sealed };
}

/** A match as the person holding the device may see it. All that reaches the page goes through `sight`. */
export class MatchView {
  readonly sight = $derived.by(() => {
    const { sights } = this.match;
    const own = sights.find(({ viewer }) => viewer === this.curtain.viewer);
    // A device whose only seat was given up is still sent that seat's sight, and no public one.
    return own ?? (this.curtain.players.length === 0 ? sights[0] : undefined);
  });

  // Derived one by one, so that a board hears of each only when it really changes.
  readonly viewer = $derived(this.sight?.viewer ?? null);
  readonly view = $derived(this.sight?.view);
  readonly events = $derived(this.sight?.events ?? []);
  readonly seat = $derived.by(() => this.match.seats[this.viewer ?? -1]);
  /** A move that is still being signed and stored. It shows as sent meanwhile, so that the tap is answered at once. */
  private leaving: { sight: Sight; move: Tagged } | undefined = $state.raw();
  readonly sent = $derived(
    this.leaving && this.leaving.sight === this.sight ? this.leaving.move : this.seat?.sent,
  );
  readonly notes = $derived(this.seat?.notes ?? {});
  private readonly matchId = $derived.by(() => this.match.id);
  private readonly author = $derived(this.seat?.person);
  readonly drafts = $derived(new Drafts(this.matchId, this.author));
  private lastPlayers: Player[] = [];
  /** A player who has not changed stays the same object, so that a move redraws only the seats that it touches. */
  readonly players = $derived.by(
    () => (this.lastPlayers = keepUnchanged(this.lastPlayers, this.match.seats.map(playerOf), 2)),
  );
  readonly active = $derived.by(() => this.match.phase === 'playing' && this.seat?.prompt !== undefined);
  /** Names what the viewer is being asked, and differs for each seat and prompt. */
  readonly question = $derived(
    this.active && !this.seat?.prompt?.optional ? [this.viewer, this.seat?.prompt?.id].join(':') : undefined,
  );

  /** The viewer's seat if it is on autoplay, or with nobody's hand on show, the first such seat here. */
  readonly automatic = $derived.by(() =>
    (this.viewer === null ? this.curtain.players : [this.viewer]).find(
      (seat) => this.match.seats[seat]?.control === 'autoplay',
    ),
  );

  readonly linger: Linger;

  readonly status = $derived.by(() => {
    const { hosting, connection } = this.room.state;
    return statusOf({
      match: this.match,
      viewer: this.viewer,
      ask: this.active ? this.room.text.ask(this.view) : undefined,
      next: this.curtain.next,
      shared: this.curtain.players.length > 1,
      lingering: this.linger.holding,
      uplink: hosting ? undefined : connection,
      hostName: this.room.hostName,
      automatic: this.automatic,
    });
  });

  readonly announcement = $derived.by(() => {
    const nameOf = (seat: number): string => isolate(this.match.seats[seat]?.name ?? '');
    return this.events.flatMap((event) => this.room.text.announce(event, nameOf) ?? []).join(' ');
  });

  constructor(
    private readonly room: Room,
    private readonly curtain: Curtain,
    private readonly currentMatch: () => MatchState,
  ) {
    this.linger = new Linger(() => ({
      scene: [this.match.step, this.viewer].join(':'),
      wait: (room.state.kit.rules.linger?.(this.events) ?? 0) * preferences.tempo,
    }));
    $effect(() => {
      if (this.match.phase === 'over' || this.match.phase === 'abandoned') discardDrafts(this.matchId);
    });
  }

  get match(): MatchState {
    return this.currentMatch();
  }

  async play(move: Tagged, onsent?: () => void): Promise<void> {
    const { viewer, sight, room } = this;
    if (viewer === null || !sight) return;
    // A board may build its move from reactive state, which storage can't clone.
    const plain = $state.snapshot(move);
    const answers = this.question !== undefined && !room.state.kit.rules.check(sight.view, plain);
    const leaving = answers ? (this.leaving = { sight, move: plain }) : undefined;
    const done = await room.attempt(room.session.play(viewer, plain)).finally(() => {
      if (this.leaving === leaving) this.leaving = undefined;
    });
    if (done) onsent?.();
  }
}
