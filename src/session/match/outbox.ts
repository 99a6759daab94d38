import type { Identity } from '../../crypto/identity';
import type { Signed } from '../../crypto/schemas';
import type { Prompt, Seat, Tagged } from '../../engine/game';
import { commitmentTo, newOpening, readClaim, resalted, signClaim } from '../../engine/log/claims';
import type { Claim, ClaimOf, Petition } from '../../engine/log/claims';
import type { Enclosure } from '../../engine/log/enclosures';
import type { Ledger } from '../../engine/log/ledger';
import type { Round } from '../../engine/log/round';
import type { Notes } from '../records';

export interface Item {
  claim: Claim;
  signed: Signed;
  opening: Uint8Array;
}

type Answer = Pick<ClaimOf<'move' | 'commit'>, 'kind' | 'seat' | 'prompt'> & { enclosure?: Enclosure };
export type Wish =
  { kind: 'leave' } | { kind: 'autoplay'; on: boolean } | { kind: 'petition'; petition: Petition };

export const NO_OPENING = new Uint8Array();

/** The claims that this device has signed. Each stays here until the log shows that it counted. */
export class Outbox {
  private items: Item[] = [];
  private counter = 0;

  constructor(
    private readonly identity: Identity,
    private readonly ledger: Ledger,
  ) {}

  restore({ outbox, counter }: Pick<Notes, 'outbox' | 'counter'>): void {
    this.counter = counter;
    this.items = outbox.flatMap((item) => {
      const claim = readClaim(item.signed);
      return claim ? [{ ...item, claim }] : [];
    });
  }

  get notes(): Pick<Notes, 'outbox' | 'counter'> {
    return { counter: this.counter, outbox: this.items.map(({ signed, opening }) => ({ signed, opening })) };
  }

  /** The claims that the referee can still take. */
  get unlogged(): Item[] {
    return this.items.filter((item) => {
      const { claim } = item;
      const late = claim.kind === 'commit' && this.ledger.round(claim.prompt).closed;
      return !late && !this.isLogged(item) && this.ledger.isCurrent(claim);
    });
  }

  addMove({ seat, id, sealed }: Prompt, move: Tagged, enclosure?: Enclosure): Promise<void> {
    const answer: Answer = sealed
      ? { kind: 'commit', seat, prompt: id }
      : { kind: 'move', seat, prompt: id, enclosure };
    return this.addAnswer(answer, newOpening(move));
  }

  addWish(seat: Seat, wish: Wish): Promise<void> {
    return this.add({ ...wish, ...this.authorship(seat) }, NO_OPENING);
  }

  /** A reveal is made afresh whenever it is owed, so it is not kept. */
  signReveal({ seat, prompt, commitment }: ClaimOf<'commit'>): Promise<Signed> {
    const latest = this.latestCounter(seat, prompt);
    const claim: Claim = { kind: 'reveal', ...this.authorship(seat), prompt, commitment, latest };
    return signClaim(this.identity, this.ledger.id, claim);
  }

  /** The opening of the seat's latest answer that is sealed or still on its way. */
  answerTo({ seat, id }: Prompt): Uint8Array | undefined {
    return this.answers(seat, id).at(-1)?.opening;
  }

  latestCounter(seat: Seat, prompt: string): number {
    return this.answers(seat, prompt).at(-1)?.claim.counter ?? 0;
  }

  /** The opening of the commitment that counts for a seat, if it was made here. */
  openingFor(round: Round, seat: Seat): Uint8Array | undefined {
    return this.answers(seat, round.prompt).find(({ opening }) => round.opens(seat, opening))?.opening;
  }

  dropRefused(counter: number): void {
    this.items = this.items.filter((item) => item.claim.counter !== counter || this.isLogged(item));
  }

  /** Forgets what has counted, answers to questions that are no longer open, and seats that have gone. */
  prune(prompts: Prompt[]): void {
    const seats = this.ledger.roster.seatsOf(this.identity.key);
    this.items = this.items.filter((item) => {
      const { claim } = item;
      if (!seats.includes(claim.seat)) return false;
      if (!('prompt' in claim)) return !this.isLogged(item);
      const open = prompts.some(({ id, seat }) => id === claim.prompt && seat === claim.seat);
      return open && (claim.kind === 'commit' || !this.isLogged(item));
    });
  }

  /** Takes back the answers whose authors had seen a step that no longer counts, and says whose they were. */
  withdrawAfter(step: number): Notes['undone'] {
    const withdrawn = this.items.filter(({ claim }) => 'prompt' in claim && claim.saw[0] >= step);
    this.items = this.items.filter((item) => !withdrawn.includes(item));
    return withdrawn.map(({ claim: { seat, saw } }) => ({ entry: saw[0] + 1, seat }));
  }

  /** Signs again, with a fresh salt, whatever a new term or a change of seat has made void. */
  async renew(): Promise<void> {
    const { ledger } = this;
    const isVoid = ({ claim }: Item): boolean =>
      !ledger.isCurrent(claim) && !(claim.kind === 'commit' && ledger.round(claim.prompt).closed);
    const voided = this.items.filter(isVoid);
    const wanted = voided.filter((item) => {
      const { claim } = item;
      return claim.kind === 'commit'
        ? this.answers(claim.seat, claim.prompt).at(-1) === item
        : !this.isLogged(item);
    });
    this.items = this.items.filter((item) => !voided.includes(item));
    for (const { claim, opening } of wanted) {
      if (claim.kind === 'move' || claim.kind === 'commit') await this.addAnswer(claim, resalted(opening));
      else await this.add({ ...claim, ...this.authorship(claim.seat) }, opening);
    }
  }

  private answers(seat: Seat, prompt: string): Item[] {
    return this.items.filter(
      ({ claim }) => 'prompt' in claim && claim.seat === seat && claim.prompt === prompt,
    );
  }

  private isLogged({ claim }: Item): boolean {
    return claim.counter <= this.ledger.counter(claim.seat);
  }

  private authorship(seat: Seat): Pick<Claim, 'seat' | 'counter' | 'saw'> {
    const { index, hash } = this.ledger.head;
    this.counter = Math.max(this.counter, this.ledger.counter(seat)) + 1;
    return { seat, counter: this.counter, saw: [index, hash] };
  }

  private addAnswer(answer: Answer, opening: Uint8Array): Promise<void> {
    const commitment = commitmentTo(opening, this.ledger.id, answer.seat, answer.prompt);
    return this.add({ ...answer, ...this.authorship(answer.seat), commitment }, opening);
  }

  private async add(claim: Claim, opening: Uint8Array): Promise<void> {
    this.items.push({ claim, opening, signed: await signClaim(this.identity, this.ledger.id, claim) });
  }
}
