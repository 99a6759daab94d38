import { verify } from '../../crypto/signing';
import type { Refusal, Seat } from '../../engine/game';
import type { GameKit } from '../../engine/kit';
import { readClaim } from '../../engine/log/claims';
import { isStep, type Draft } from '../../engine/log/entries';
import type { Line } from '../../engine/log/ledger';
import type { Replay } from '../../engine/log/replay';
import { Breach } from '../../engine/log/verdict';
import type { OptionValues } from '../../engine/options';
import type { MatchCopy } from '../match/copy';
import type { Submission } from '../match/outbox';
import type { RequestOf } from '../messages';
import type { Device } from '../ports';
import { judgeClaim, type Submitted } from './claims';
import { Clocks } from './clocks';
import { awaitedPrompts, isShuffled, nextDuty, type Situation } from './duties';
import { currentLink, writeEntry } from './scribe';

const BOT_THINKING = 700;
/** More than any honest seat has waiting, and few enough that a flood costs nothing. */
const HELD_PER_SEAT = 8;
const MAX_OPENING_BYTES = 256 * 1024;

/** What a referee needs from the table around it. */
export interface Venue {
  options(): OptionValues;
  isHere(device: string): boolean;
  /** Called once the entry is stored. */
  announce(line: Line): void;
  refuse(device: string, refusal: Refusal, counter: number): void;
}

/** Runs one match: turns claims into entries, and does what falls due. It knows nothing of links. */
export class Referee {
  private readonly clocks: Clocks;
  /** Claims wait here while cards are being shuffled or dealt. */
  private held: Submitted[] = [];
  private steppedAt: number;

  constructor(
    private readonly device: Device,
    private readonly copy: MatchCopy,
    private readonly kit: GameKit,
    private readonly replay: Replay,
    private readonly venue: Venue,
  ) {
    this.steppedAt = device.clock.now();
    this.clocks = new Clocks(copy.ledger, replay, this.steppedAt);
  }

  async take(sender: string, submission: Submission): Promise<void> {
    if (this.copy.settled) return;
    await (submission.type === 'nonce'
      ? this.takeNonce(sender, submission)
      : this.takeClaim(sender, submission));
  }

  /** Does one thing that is due. Gives the time at which to call again, if there is one. */
  async work(): Promise<number | undefined> {
    if (this.copy.settled) return undefined;
    const { situation } = this;
    const now = this.device.clock.now();
    const submitted = isShuffled(situation) && !situation.play.betweenHands ? this.held.shift() : undefined;
    if (submitted) {
      await this.settleClaim(submitted);
      return now;
    }
    const duty = nextDuty(situation);
    if (!duty || duty.at > now) return duty?.at;
    await this.write(duty.draft());
    return now;
  }

  async pause(paused: boolean): Promise<void> {
    if (paused !== this.copy.ledger.paused) await this.write({ type: 'pause', paused });
  }

  async cover(seat: Seat): Promise<void> {
    const { control, device = '' } = this.copy.ledger.roster.sitters[seat] ?? {};
    if (control === 'player' && !this.venue.isHere(device))
      await this.write({ type: 'cover', seat, covered: true });
  }

  async abandon(): Promise<void> {
    const { copy } = this;
    // A match whose last card is played has a result, even if its hand is still to be opened.
    if (this.replay.play.outcome) await this.write({ type: 'open', link: currentLink(copy) });
    else await this.write({ type: 'abandon', link: copy.ledger.hand && currentLink(copy) });
  }

  woke(): void {
    this.steppedAt = this.device.clock.now();
    this.clocks.woke(this.steppedAt);
  }

  deadlines(): Map<Seat, number> {
    const deadlines = new Map<Seat, number>();
    for (const prompt of this.copy.settled
      ? []
      : awaitedPrompts({ copy: this.copy, play: this.replay.play })) {
      const deadline = this.clocks.deadline(prompt);
      if (deadline !== undefined) deadlines.set(prompt.seat, deadline);
    }
    return deadlines;
  }

  private get situation(): Situation {
    const { copy, kit, clocks, venue, steppedAt } = this;
    const { play } = this.replay;
    const tempo = this.device.tempo();
    const dealAt = steppedAt + tempo * (kit.rules.linger?.(play.events(null)) ?? 0);
    const botAt = dealAt + tempo * BOT_THINKING;
    return {
      copy,
      kit,
      play,
      clocks,
      dealAt,
      botAt,
      options: venue.options(),
      isHere: (key) => venue.isHere(key),
    };
  }

  private async takeNonce(device: string, { nonce, signature }: RequestOf<'nonce'>): Promise<void> {
    const { chain, roster } = this.copy.ledger;
    if (!chain?.takesNonces || chain.nonces.has(device) || !roster.guests.includes(device)) return;
    if (await verify(device, chain.nonceStatement(nonce), signature)) {
      await this.write({ type: 'nonce', device, nonce, signature });
    }
  }

  private async takeClaim(sender: string, { signed, opening }: RequestOf<'claim'>): Promise<void> {
    const { ledger } = this.copy;
    const claim = readClaim(signed);
    if (!claim) return;
    const { seat, counter } = claim;
    const waiting = this.held.filter((held) => held.claim.seat === seat);
    const own = ledger.roster.seatsOf(sender).includes(seat);
    if (own && (counter <= ledger.counter(seat) || waiting.length >= HELD_PER_SEAT)) return;
    const signedHere = sender === this.device.identity.key;
    if (
      own &&
      opening.length <= MAX_OPENING_BYTES &&
      (signedHere || (await ledger.isSeatSigned(signed, seat)))
    ) {
      this.held.push({ claim, signed, opening });
    } else {
      this.venue.refuse(sender, { code: own ? 'unreadable' : 'notYourTurn' }, counter);
    }
  }

  private async settleClaim(submitted: Submitted): Promise<void> {
    const { seat, counter } = submitted.claim;
    const { ledger } = this.copy;
    // A claim that was sent twice counts once, and its twin is no error.
    if (counter <= ledger.counter(seat)) return;
    const judged = judgeClaim(this.situation, submitted);
    const refusal = 'code' in judged ? judged : await this.tryToWrite(judged);
    if (refusal) this.venue.refuse(ledger.roster.sitter(seat).device ?? '', refusal, counter);
    else this.clocks.answered(seat, this.device.clock.now());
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
    const line = await writeEntry(this.device, this.copy, draft);
    if (isStep(draft)) this.steppedAt = this.device.clock.now();
    this.venue.announce(line);
  }
}
