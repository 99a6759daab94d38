import { sameBytes } from '../../crypto/bytes';
import type { Chance } from '../chance';
import type { Prompt, Seat, SeatMove, Tagged } from '../game';
import type { GameKit } from '../kit';
import { badOption, sameOptions, type OptionValues } from '../options';
import { Play, promptFor } from '../play';
import { allowsCount, countOf, ROLES, type Role } from '../roles';
import { aboutAt, suitsGame } from '../stakes';
import type { Account } from './account';
import { chanceFor, unlockMove, type Hand } from './chains';
import { commitmentTo, moveIn } from './claims';
import { enclosureFits, type Enclosure } from './enclosures';
import { isBusiness, isStep, PROTOCOL, type DraftOf, type Start, type Step } from './entries';
import type { Ledger, Line } from './ledger';
import type { Round } from './round';
import { Breach, insist, type Remark } from './verdict';

/** Gives the link of a hand that is not yet opened, which only the referee can do. */
export type SecretLinks = (hand: Hand) => Uint8Array | undefined;

export function canReplay(start: Start, kit: GameKit | undefined): kit is GameKit {
  return start.protocol <= PROTOCOL && start.version === kit?.rules.version && start.data === kit.rules.data;
}

const rolesIn = ({ seats }: Start): Role[] => seats.map(({ role }) => role ?? 'player');

/**
 * Runs the game over a ledger as far as the links are known, with every check that needs the rules. The
 * referee's replay is always up to date. A guest's is too, except during a dealt hand.
 */
export class Replay {
  readonly play: Play;
  /** The index of the next entry to run. */
  position = 0;
  readonly account: Account = { moves: [], scores: [] };
  readonly remarks: Remark[] = [];
  private drawsInHand = 0;
  private salts: Uint8Array = new Uint8Array();
  /** The hand has ended, and its link must be opened before anything else happens. */
  private unopened = false;

  constructor(
    private readonly ledger: Ledger,
    private readonly kit: GameKit,
  ) {
    const { start } = ledger;
    this.play = new Play(kit.rules, rolesIn(start), start.options, start.stakes?.duel);
  }

  get caughtUp(): boolean {
    return this.position === this.ledger.lines.length;
  }

  /** After a `Breach`, `position` is the entry that is wrong. It stops before the entry `end`. */
  advance(secretLinks: SecretLinks, afterStep: (line: Line) => void, end = Infinity): void {
    for (let line; this.position < end && (line = this.ledger.lines[this.position]); this.position++) {
      if (!isStep(line.says) || !line.hand) {
        this.checkRecord(line);
        continue;
      }
      const link = line.hand.link ?? secretLinks(line.hand);
      if (!link) return;
      if (line.round) this.salts = line.round.salts();
      // Only steps that draw are counted, so padding the log can't change a deal or a later shuffle.
      if (line.says.type === 'begin' || line.says.link) this.drawsInHand = 0;
      this.run(
        line.says,
        line,
        link,
        chanceFor(line.hand, link, this.salts, () => this.drawsInHand++),
      );
      this.takeStock(line);
      afterStep(line);
    }
  }

  private checkRecord({ says, claim, round, roster, replaces }: Line): void {
    if (says.type === 'start') this.checkStart(says);
    if (says.type === 'chain' && says.stir && !this.play.stirring) throw new Breach('stackedDeck');
    if (says.type === 'abandon' || isBusiness(says)) insist(!this.play.outcome);
    if (says.type === 'stakes' && !suitsGame(says.stakes, this.kit.about)) throw new Breach('falseRuling');
    if (claim?.kind === 'petition' && claim.petition.type === 'award' && !this.play.judges(claim.seat)) {
      throw new Breach('falseRuling', claim.seat);
    }
    if (says.type === 'term' && this.play.outcome && !this.unopened) throw new Breach('falseTerm');
    if (says.type === 'open') {
      if (!this.unopened) throw new Breach('outOfOrder');
      this.unopened = false;
    }
    if (claim?.kind === 'commit') {
      const prompt = this.sealedPrompts(claim.prompt).find(({ seat }) => seat === claim.seat);
      if (!prompt) throw new Breach('outOfTurn', claim.seat);
      if (replaces && prompt.sealed === 'first') throw new Breach('changedBid', claim.seat);
    }
    if (says.type === 'close' && round) {
      for (const { seat, optional } of this.sealedPrompts(says.prompt)) {
        if (!optional && !round.seats.includes(seat)) this.insistOnExcuse(seat, roster.automatic);
      }
    }
  }

  private checkStart({ dealt, options, stakes }: Start): void {
    const { rules } = this.kit;
    const about = aboutAt(this.kit.about, stakes);
    if (stakes && !suitsGame(stakes, about)) throw new Breach('malformed');
    const seatsFit = ROLES.every((role) => allowsCount(about, role, countOf(this.play.roles, role)));
    if (!seatsFit || dealt !== (rules.dealing !== undefined)) throw new Breach('malformed');
    this.checkOptions(options);
  }

  private checkOptions(options: OptionValues): void {
    const fields = this.kit.rules.options;
    const unchanged = Object.entries(fields).every(
      ([name, { kind, live }]) =>
        (name in options || kind === 'cards') && (live ?? options[name] === this.play.options[name]),
    );
    if (!unchanged || badOption(fields, options) !== undefined) throw new Breach('malformed');
  }

  private sealedPrompts(id: string): Prompt[] {
    return this.play.prompts.filter((prompt) => prompt.sealed && prompt.id === id);
  }

  /** Play may go on without a seat's answer only if a clock runs or its player is away. */
  private insistOnExcuse(seat: Seat, automatic: Seat[]): void {
    if (this.ledger.start.pace === 'none' && !automatic.includes(seat))
      throw new Breach('falseTimeout', seat);
  }

  private run(step: Step, line: Line, link: Uint8Array, chance: Chance): void {
    const { play } = this;
    const { claim, round } = line;
    if (play.outcome || play.betweenHands !== (step.type === 'begin')) throw new Breach('outOfOrder');
    insist(play.stirring === (step.type === 'stirred'));
    if (step.type === 'begin') {
      play.begin(chance);
    } else if (step.type === 'stirred') {
      // Only a chain's first step has nonces that were chosen after the step before it.
      if (line.hand?.position !== 1) throw new Breach('stackedDeck');
      play.happen({ type: 'stirred' }, chance);
    } else if (step.type === 'options') {
      this.checkOptions(step.options);
      if (sameOptions(step.options, play.options)) throw new Breach('outOfOrder');
      play.happen({ type: 'options', options: step.options }, chance);
    } else if (step.type === 'join') {
      insist(play.admits(step.seat, this.kit.about.maxSeats));
      this.account.moves.push([step.seat, 'join']);
      play.happen({ type: 'join', seat: step.seat }, chance);
    } else if (step.type === 'absence') {
      const { seat, away } = step;
      insist(this.kit.rules.mindsAbsence && seat < play.seats && away !== play.away.has(seat));
      this.account.moves.push([seat, away ? 'away' : 'back']);
      play.happen({ type: 'absence', seat, away }, chance);
    } else if (step.type === 'timeout') {
      this.runTimeout(step, chance);
    } else if (step.type === 'bot') {
      this.runMove(step, this.openingIn(step.content, line, link), chance);
    } else if (step.type === 'move' && claim?.kind === 'move') {
      const opening = this.openingIn(step.content, line, link);
      const commitment = commitmentTo(opening, this.ledger.id, claim.seat, claim.prompt);
      if (!sameBytes(commitment, claim.commitment)) throw new Breach('forgedMove', claim.seat);
      this.runMove(claim, opening, chance);
    } else if (claim?.kind === 'leave') {
      this.account.moves.push([claim.seat, 'leave']);
      play.happen({ type: 'leave', seat: claim.seat }, chance);
    } else if (round) {
      this.runRound(round, line, chance);
    }
  }

  private openingIn(content: Uint8Array, { previous }: Line, link: Uint8Array): Uint8Array {
    const opening = this.ledger.start.dealt && previous ? unlockMove(link, previous, content) : content;
    if (!opening) throw new Breach('forgedMove');
    return opening;
  }

  private runMove(
    { seat, prompt, enclosure = {} }: { seat: Seat; prompt: string; enclosure?: Enclosure },
    opening: Uint8Array,
    chance: Chance,
  ): void {
    const move = moveIn(opening, this.kit.rules.move);
    if (!move) throw new Breach('illegalMove', seat);
    const asked = promptFor(this.play.prompts, seat, move);
    if (asked?.id !== prompt || asked.sealed) throw new Breach('outOfTurn', seat);
    if (this.play.refusal(seat, move) || !enclosureFits(enclosure, seat, move, this.ledger.notes)) {
      throw new Breach('illegalMove', seat);
    }
    this.account.moves.push([seat, this.kit.notation.format(move)]);
    this.play.move(seat, move, chance);
  }

  private runTimeout({ seat, prompt }: DraftOf<'timeout'>, chance: Chance): void {
    const asked = this.play.prompts.find((open) => open.seat === seat && open.id === prompt);
    if (!asked || asked.optional || asked.sealed) throw new Breach('falseTimeout', seat);
    this.account.moves.push([seat, 'timeout']);
    this.play.happen({ type: 'timeout', seat }, chance);
  }

  private runRound(round: Round, line: Line, chance: Chance): void {
    const asked = this.sealedPrompts(round.prompt);
    if (asked.length === 0) throw new Breach('outOfOrder');
    const moves: SeatMove[] = [];
    for (const seat of round.seats.filter((seat) => asked.some((prompt) => prompt.seat === seat))) {
      const move = this.revealedMove(round, seat, line);
      if (move) moves.push({ seat, move });
    }
    for (const seat of round.droppedChanges)
      this.remarks.push({ code: 'droppedChange', entry: line.index, seat });
    for (const { seat, move } of moves) this.account.moves.push([seat, this.kit.notation.format(move)]);
    for (const { seat, optional } of asked) {
      if (!optional && !moves.some((made) => made.seat === seat)) this.account.moves.push([seat, 'timeout']);
    }
    this.play.resolve(round.prompt, moves, chance);
  }

  private revealedMove(round: Round, seat: Seat, { index, roster }: Line): Tagged | undefined {
    const opening = round.openings.get(seat);
    const move = opening && moveIn(opening, this.kit.rules.move);
    const plain = move && enclosureFits({}, seat, move, this.ledger.notes);
    if (plain && !this.play.refusal(seat, move, round.prompt)) return move;
    if (opening === undefined && !round.excused.has(seat)) this.insistOnExcuse(seat, roster.automatic);
    const code = opening ? 'illegalReveal' : opening === null ? 'falseReveal' : 'missingReveal';
    this.remarks.push({ code, entry: index, seat });
    return undefined;
  }

  private takeStock({ index, roster, leftOut = [] }: Line): void {
    for (const seat of leftOut.flatMap((device) => roster.seatsOf(device))) {
      this.remarks.push({ code: 'leftOut', entry: index, seat });
    }
    this.unopened = this.play.betweenHands && this.ledger.start.dealt;
    const scores = this.play.scores();
    const before = this.account.scores.at(-1);
    if (scores.some((score, seat) => score !== (before?.[seat] ?? 0))) this.account.scores.push([...scores]);
  }
}
