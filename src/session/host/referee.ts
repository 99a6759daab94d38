import { verify } from '../../crypto/signing';
import type { Refusal, Seat } from '../../engine/game';
import type { GameKit } from '../../engine/kit';
import { readClaim } from '../../engine/log/claims';
import { isStep, type Draft } from '../../engine/log/entries';
import type { Decree } from '../../engine/log/minutes';
import type { Replay } from '../../engine/log/replay';
import { isArbiterSigned, isSeatSigned } from '../../engine/log/signatures';
import { Breach } from '../../engine/log/verdict';
import type { Thinker } from '../bots/thinker';
import { MAX_MOVE_BYTES, MAX_SPARE_BYTES } from '../link/limits';
import type { MessageOf } from '../link/messages';
import type { Lobby } from '../lobby';
import { refusalOf } from '../match/business';
import type { MatchCopy } from '../match/copy';
import { Post, type Submission } from '../match/post';
import { currentLink, writeEntry } from '../match/scribe';
import type { Device } from '../ports';
import type { Presence } from '../state';
import { BotMoves } from './bot-moves';
import { Chair } from './chair';
import { judgeClaim, type Submitted } from './claims';
import { Clocks, type ClockState } from './clocks';
import { earliest, isShuffled, nextDuty, questionsOpen, spareName, type Situation } from './duties';
import { Recovery } from './recovery';
import { seatGiven, type SeatGift } from './seat-duties';

const BOT_THINKING = 700;
const MAX_HANDICAP = 1000;
const SPARE_TIME = 5000;
/** More than any honest seat has waiting, and few enough that a flood costs nothing. */
const HELD_PER_SEAT = 8;

/** What a referee needs from the table around it. */
export interface Venue {
  thinker: Thinker;
  /** Has `work` called again. */
  look(): void;
  lobby(): Lobby;
  presenceOf(device: string): Presence;
  /** Whether this device can be reached, as far as it knows. */
  reachable(): boolean;
  /** The guests' median round trip, in milliseconds. */
  latency(): number;
  refuse(device: string, refusal: Refusal, counter: number): void;
}

/** Runs one match for one term: turns claims into entries, and does what falls due. It knows nothing of links. */
export class Referee {
  readonly clocks: Clocks;
  readonly chair: Chair;
  private readonly bots: BotMoves;
  private readonly post: Post;
  private readonly recovery: Recovery;
  /** Claims wait here while cards are being shuffled, dealt or recovered. */
  private held: Submitted[] = [];
  private steppedAt: number;
  private wroteAt: number;
  private begunAt: number;
  private readonly movedAt = new Map<Seat, number>();

  constructor(
    private readonly device: Device,
    readonly copy: MatchCopy,
    private readonly kit: GameKit,
    private readonly replay: Replay,
    private readonly venue: Venue,
  ) {
    this.steppedAt = this.wroteAt = this.begunAt = device.clock.now();
    this.clocks = new Clocks(copy.ledger.start.pace, copy.clocks, copy.ledger.paused);
    this.chair = new Chair(copy);
    this.bots = new BotMoves(copy, kit, venue.thinker, () => venue.look());
    this.post = new Post(device.identity, copy);
    this.recovery = new Recovery(device.identity, copy);
  }

  /** There are guests who play, and none is heard. That is more likely this device's fault than all of theirs. */
  get alone(): boolean {
    const { guests, playingGuests } = this.copy.ledger.roster;
    return playingGuests.length > 0 && guests.every((guest) => this.venue.presenceOf(guest) !== 'here');
  }

  async take(sender: string, submission: Submission): Promise<void> {
    if (!this.inOffice) return;
    switch (submission.type) {
      case 'nonce':
        return this.takeNonce(sender, submission);
      case 'share':
        return this.recovery.take(sender, submission.share);
      case 'unseal':
        return this.takeUnseal(submission);
      case 'claim':
        return this.takeClaim(sender, submission);
    }
  }

  /** Does one thing that is due. Gives the time at which to call again. */
  async work(): Promise<number> {
    const { device, venue, replay, chair } = this;
    for (const submission of await this.post.takeDue((key) => venue.presenceOf(key) === 'here')) {
      await this.take(device.identity.key, submission);
    }
    if (!this.inOffice || !replay.caughtUp) return Infinity;
    const now = this.tick();
    const { situation } = this;
    const { play } = replay;
    const ready = isShuffled(situation) && !play.betweenHands && !play.stirring;
    const waiting = this.held.filter(({ claim }) => ready || chair.isUrgent(claim, this.held));
    const submitted = waiting.find(({ dueAt }) => dueAt <= now || dueAt > now + MAX_HANDICAP);
    const duty = submitted
      ? undefined
      : earliest([play.outcome ? undefined : chair.duty, nextDuty(situation)]);
    // Bots think during the pause, except in a race, where the position would have moved on by the end of it.
    const thinkers = duty?.bots?.filter(({ race }) => !race || duty.at <= now) ?? [];
    const dueAt = duty && this.bots.prepare(play, thinkers) ? duty.at : Infinity;
    if (submitted) {
      this.held = this.held.filter((held) => held !== submitted);
      await this.settleClaim(submitted);
    } else if (duty && dueAt <= now) {
      await this.write(await duty.draft());
    } else {
      return Math.min(dueAt, ...waiting.map((held) => held.dueAt));
    }
    return now;
  }

  /** Brings the clocks up to date, and gives the time. */
  tick(): number {
    const { copy, replay, clocks } = this;
    const now = this.device.clock.now();
    // After the clock is set back, pauses would otherwise last for as long as it was wrong.
    this.steppedAt = Math.min(this.steppedAt, now);
    this.wroteAt = Math.min(this.wroteAt, now);
    this.begunAt = Math.min(this.begunAt, now);
    if (!replay.caughtUp) return now;
    clocks.update(now, copy.settled ? [] : questionsOpen(copy.ledger, replay.play.prompts), this.clockState);
    copy.clocks = clocks.record;
    this.chair.tick(now, !this.alone || this.venue.reachable());
    return now;
  }

  async pause(paused: boolean): Promise<Refusal | undefined> {
    if (this.copy.ledger.disputed) return { code: 'disputed' };
    if (paused !== this.copy.ledger.paused) await this.write({ type: 'pause', paused });
    return undefined;
  }

  async decree(decree: Decree): Promise<Refusal | undefined> {
    const { copy, device, replay } = this;
    // Until the hand's link is recovered, there is no knowing whether the match is already over.
    if (!replay.caughtUp) return { code: 'recovering' };
    const refusal = refusalOf(copy, decree, device.clock.now());
    if (refusal) return refusal;
    if (decree.type === 'ruling' && !(await isArbiterSigned(copy.ledger, decree)))
      return { code: 'notYourSay' };
    return this.tryToWrite(decree);
  }

  async cover(seat: Seat): Promise<Refusal | undefined> {
    const { control, name, device = '' } = this.copy.ledger.roster.sitters[seat] ?? {};
    if (this.venue.presenceOf(device) === 'here') return { code: 'playerIsHere', detail: name };
    if (control === 'player') await this.write({ type: 'cover', seat, covered: true });
    return undefined;
  }

  async giveSeat(seat: Seat, person: string, gift: SeatGift): Promise<Refusal | undefined> {
    const given = seatGiven(this.situation, seat, person, gift);
    return 'code' in given ? given : this.tryToWrite(given);
  }

  async handOver(referee: string): Promise<Refusal | undefined> {
    const { ledger, links } = this.copy;
    const card = ledger.roster.guests.includes(referee) ? ledger.roster.card(referee) : undefined;
    if (!card) return { code: 'noSuchPerson' };
    const link = ledger.hand && links.current;
    const box = link && this.device.identity.box(card.boxKey, link);
    return this.tryToWrite({ type: 'term', referee, basis: { kind: 'handover', box } });
  }

  async abandon(): Promise<void> {
    const { copy } = this;
    // A match whose last card is played has a result, even if its hand is still to be opened.
    if (this.replay.play.outcome) await this.write({ type: 'open', link: currentLink(copy) });
    else await this.write({ type: 'abandon', link: copy.ledger.hand && copy.links.current });
  }

  private get inOffice(): boolean {
    return this.copy.refereedHere && !this.copy.settled;
  }

  private get clockState(): ClockState {
    const { ledger } = this.copy;
    if (ledger.paused) return 'paused';
    // In a match of days it is usual for nobody else to be there.
    const cutOff = this.alone && (ledger.start.pace !== 'days' || !this.venue.reachable());
    return cutOff || !ledger.mixed ? 'cutOff' : 'running';
  }

  private get situation(): Situation {
    const { device, copy, kit, clocks, venue, steppedAt } = this;
    const { play } = this.replay;
    const tempo = device.tempo();
    const dealAt = steppedAt + tempo * (kit.rules.linger?.(play.events(null)) ?? 0);
    const times = { dealAt, botAt: dealAt + tempo * BOT_THINKING, sparesAt: this.wroteAt + SPARE_TIME };
    const movedAt = (seat: Seat): number => Math.min(this.movedAt.get(seat) ?? this.begunAt, this.wroteAt);
    const presenceOf = (key: string): Presence => venue.presenceOf(key);
    return {
      identity: device.identity,
      copy,
      kit,
      play,
      clocks,
      lobby: venue.lobby(),
      presenceOf,
      tempo,
      movedAt,
      botMove: (seat) => this.bots.moveOf(seat),
      ...times,
    };
  }

  private async takeNonce(device: string, { nonce, signature }: MessageOf<'nonce'>): Promise<void> {
    const { chain, roster } = this.copy.ledger;
    if (!chain?.takesNonces || chain.nonces.has(device) || !roster.guests.includes(device)) return;
    if (await verify(device, chain.nonceStatement(nonce), signature)) {
      await this.write({ type: 'nonce', device, nonce, signature });
    }
  }

  private async takeUnseal({ seat, prompt, opening }: MessageOf<'unseal'>): Promise<void> {
    const round = this.copy.ledger.round(prompt);
    const wanted = round.lacks(seat) && opening.length <= MAX_SPARE_BYTES && round.opens(seat, opening);
    if (wanted) await this.write({ type: 'unseal', seat, prompt, opening });
  }

  private async takeClaim(
    sender: string,
    { signed, opening, spares = [] }: MessageOf<'claim'>,
  ): Promise<void> {
    const { ledger } = this.copy;
    const claim = readClaim(signed);
    if (!claim) return;
    const { seat, counter } = claim;
    if (!ledger.roster.seatsOf(sender).includes(seat)) {
      this.venue.refuse(sender, { code: 'notYourTurn' }, counter);
      return;
    }
    const waiting = this.held.filter((held) => held.claim.seat === seat);
    if (counter <= ledger.counter(seat) || waiting.length >= HELD_PER_SEAT) return;
    const fits =
      signed.body.length + opening.length <= MAX_MOVE_BYTES &&
      spares.every(({ box }) => box.length <= MAX_SPARE_BYTES);
    const signedHere = sender === this.device.identity.key;
    if (fits && (signedHere || (await isSeatSigned(ledger, signed, seat)))) {
      // In a race the host would otherwise be ahead of everyone by the time that their moves take to come.
      const racing =
        signedHere && this.replay.play.prompts.some((prompt) => prompt.seat === seat && prompt.race);
      const dueAt = racing ? this.device.clock.now() + Math.min(this.venue.latency(), MAX_HANDICAP) : 0;
      this.held.push({ sender, claim, signed, opening, spares, dueAt });
    } else {
      this.venue.refuse(sender, { code: 'unreadable' }, counter);
    }
  }

  private async settleClaim(submitted: Submitted): Promise<void> {
    const { sender, claim, spares } = submitted;
    const { ledger } = this.copy;
    // A claim that was sent twice counts once, and one that a change of seat has made void is signed anew.
    const held = ledger.roster.seatsOf(sender).includes(claim.seat);
    if (!held || claim.counter <= ledger.counter(claim.seat)) return;
    if (claim.kind === 'reveal' && ledger.round(claim.prompt).openings.has(claim.seat)) return;
    const judged = judgeClaim(this.situation, submitted, this.device.clock.now());
    if (claim.kind === 'commit' && !('code' in judged))
      this.copy.spares.set(spareName(claim.seat, claim.prompt), spares);
    const refusal = 'code' in judged ? judged : await this.tryToWrite(judged);
    if (refusal) this.venue.refuse(sender, refusal, claim.counter);
  }

  private async tryToWrite(draft: Draft): Promise<Refusal | undefined> {
    try {
      await this.write(draft);
      return undefined;
    } catch (error) {
      if (error instanceof Breach) return { code: 'unreadable' };
      throw error;
    }
  }

  private async write(draft: Draft): Promise<void> {
    await writeEntry(this.device, this.copy, draft);
    this.wroteAt = this.device.clock.now();
    if (isStep(draft)) this.steppedAt = this.wroteAt;
    if (draft.type === 'bot') this.movedAt.set(draft.seat, this.wroteAt);
    if (draft.type !== 'begin') return;
    this.begunAt = this.wroteAt;
    this.movedAt.clear();
  }
}
