import type { Identity } from '../../crypto/identity';
import type { Signed } from '../../crypto/schemas';
import type { Prompt, Seat, Tagged } from '../../engine/game';
import { commitmentTo, newOpening, readClaim, signClaim, type Claim } from '../../engine/log/claims';
import type { Ledger } from '../../engine/log/ledger';
import type { Round } from '../../engine/log/round';
import type { RequestOf } from '../messages';
import type { Notes } from '../records';

interface Item {
  claim: Claim;
  signed: Signed;
  opening: Uint8Array;
}

export type Submission = RequestOf<'claim' | 'nonce'>;

const NOTHING = new Uint8Array();

/** All that this device's seats owe the referee. A move stays here until the log shows that it counted. */
export class Outbox {
  private items: Item[] = [];
  private counter = 0;
  /** What has gone out over the present link. */
  private readonly posted = new Set<string>();

  constructor(
    private readonly identity: Identity,
    private readonly ledger: Ledger,
  ) {}

  restore({ outbox, counter }: Notes): void {
    this.counter = counter;
    this.items = outbox.flatMap((item) => {
      const claim = readClaim(item.signed);
      return claim ? [{ ...item, claim }] : [];
    });
  }

  get notes(): Pick<Notes, 'outbox' | 'counter'> {
    return { counter: this.counter, outbox: this.items.map(({ signed, opening }) => ({ signed, opening })) };
  }

  async addMove({ seat, id, sealed }: Prompt, move: Tagged): Promise<void> {
    const opening = newOpening(move);
    const commitment = commitmentTo(opening, this.ledger.id, seat, id);
    await this.add(
      { kind: sealed ? 'commit' : 'move', ...this.authorship(seat), prompt: id, commitment },
      opening,
    );
  }

  async addLeave(seat: Seat): Promise<void> {
    await this.add({ kind: 'leave', ...this.authorship(seat) }, NOTHING);
  }

  /** The opening of the seat's latest answer that is sealed or still on its way. */
  answerTo({ seat, id }: Prompt): Uint8Array | undefined {
    return this.answers(seat, id).at(-1)?.opening;
  }

  /** The opening of the commitment that counts for a seat, if it was made here. */
  openingFor(round: Round, seat: Seat): Uint8Array | undefined {
    return this.answers(seat, round.prompt).find(({ opening }) => round.opens(seat, opening))?.opening;
  }

  dropRefused(counter: number): void {
    this.items = this.items.filter((item) => item.claim.counter !== counter || this.isLogged(item));
  }

  /** Forgets what has counted, and answers to questions that are no longer open. */
  prune(prompts: Prompt[]): void {
    this.items = this.items.filter((item) => {
      const { claim } = item;
      if (claim.kind === 'leave') return !this.isLogged(item);
      const open = prompts.some(({ id, seat }) => id === claim.prompt && seat === claim.seat);
      return open && (claim.kind === 'commit' || !this.isLogged(item));
    });
  }

  /** After a new link, everything is owed again. The referee counts nothing twice. */
  forgetPosted(): void {
    this.posted.clear();
  }

  /** What is owed and has not yet gone out. */
  async takeDue(): Promise<Submission[]> {
    const owed = new Map<string, () => Promise<Submission>>([
      ...this.owedNonce(),
      ...this.owedClaims(),
      ...this.owedReveals(),
    ]);
    for (const key of this.posted) if (!owed.has(key)) this.posted.delete(key);
    const due: Submission[] = [];
    for (const [key, make] of owed) {
      if (!this.posted.has(key)) due.push(await make());
      this.posted.add(key);
    }
    return due;
  }

  private *owedNonce(): Iterable<[string, () => Promise<Submission>]> {
    const { chain, roster } = this.ledger;
    const { key } = this.identity;
    if (!chain?.takesNonces || chain.nonces.has(key) || !roster.guests.includes(key)) return;
    // Always the same for one chain, or a referee could ask again and again and choose the best.
    const nonce = this.identity.secretFor('nonce', chain.id);
    yield [
      `nonce ${chain.id.join()}`,
      async () => ({
        type: 'nonce',
        nonce,
        signature: await this.identity.sign(chain.nonceStatement(nonce)),
      }),
    ];
  }

  private *owedClaims(): Iterable<[string, () => Promise<Submission>]> {
    for (const { claim, signed, opening } of this.items.filter((item) => !this.isLogged(item))) {
      const sealed = claim.kind === 'commit';
      if (sealed && this.ledger.round(claim.prompt).closed) continue;
      const submission: Submission = { type: 'claim', signed, opening: sealed ? NOTHING : opening };
      yield [`claim ${claim.counter}`, () => Promise.resolve(submission)];
    }
  }

  private *owedReveals(): Iterable<[string, () => Promise<Submission>]> {
    for (const round of this.ledger.rounds.values()) {
      if (!round.closed) continue;
      for (const { seat, prompt, commitment } of round.commits.values()) {
        const opening = !round.openings.has(seat) && this.openingFor(round, seat);
        if (!opening) continue;
        const latest = this.answers(seat, prompt).at(-1)?.claim.counter ?? 0;
        yield [
          `reveal ${seat} ${prompt}`,
          async () => {
            const claim: Claim = { kind: 'reveal', ...this.authorship(seat), prompt, commitment, latest };
            return { type: 'claim', signed: await signClaim(this.identity, this.ledger.id, claim), opening };
          },
        ];
      }
    }
  }

  private answers(seat: Seat, prompt: string): Item[] {
    return this.items.filter(
      ({ claim }) => claim.kind !== 'leave' && claim.seat === seat && claim.prompt === prompt,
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

  private async add(claim: Claim, opening: Uint8Array): Promise<void> {
    this.items.push({ claim, opening, signed: await signClaim(this.identity, this.ledger.id, claim) });
  }
}
