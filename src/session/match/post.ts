import type { Identity } from '../../crypto/identity';
import type { MessageOf } from '../link/messages';
import type { MatchCopy } from './copy';
import { NO_OPENING } from './outbox';
import { openShare, openSpare, sparesOf } from './parcels';

export type Submission = MessageOf<'claim' | 'nonce' | 'unseal' | 'share'>;

/** A name for something owed, and how to make it. It may turn out that this device can't. */
type Debt = [name: string, make: () => Submission | undefined | Promise<Submission>];

/** Works out what this device owes the referee, and hands each thing over once. A new link needs a new post. */
export class Post {
  private readonly posted = new Set<string>();

  constructor(
    private readonly me: Identity,
    readonly copy: MatchCopy,
  ) {}

  async takeDue(isHere: (device: string) => boolean): Promise<Submission[]> {
    if (this.copy.settled) return [];
    const owed = new Map([...this.share(), ...this.nonce(), ...this.claims(), ...this.openings(isHere)]);
    for (const name of this.posted) if (!owed.has(name)) this.posted.delete(name);
    const due: Submission[] = [];
    for (const [name, make] of owed) {
      const submission = this.posted.has(name) ? undefined : await make();
      if (submission) due.push(submission);
      this.posted.add(name);
    }
    return due;
  }

  /** A share goes only to a referee whom the log shows to have been elected or handed the office. */
  private *share(): Iterable<Debt> {
    const { ledger, links, refereedHere } = this.copy;
    const { hand, escrow, roster } = ledger;
    if (!hand || refereedHere || [hand.chain.author, escrow?.author].includes(roster.referee)) return;
    yield [
      'share',
      () => {
        const share = links.current ?? openShare(this.me, ledger);
        return share && { type: 'share', share };
      },
    ];
  }

  private *nonce(): Iterable<Debt> {
    const { me } = this;
    const { chain, roster } = this.copy.ledger;
    if (!chain?.takesNonces || chain.nonces.has(me.key) || !roster.guests.includes(me.key)) return;
    yield [
      `nonce ${chain.id.join()}`,
      async () => {
        // Always the same for one chain, or a referee could ask again and again and choose the best.
        const nonce = me.secretFor('nonce', chain.id);
        return { type: 'nonce', nonce, signature: await me.sign(chain.nonceStatement(nonce)) };
      },
    ];
  }

  private *claims(): Iterable<Debt> {
    const { outbox, ledger } = this.copy;
    for (const { claim, signed, opening } of outbox.unlogged) {
      yield [
        `claim ${claim.counter}`,
        () =>
          claim.kind === 'commit'
            ? {
                type: 'claim',
                signed,
                opening: NO_OPENING,
                spares: sparesOf(this.me, ledger.roster, opening),
              }
            : { type: 'claim', signed, opening },
      ];
    }
  }

  /** An author's own reveal says more than a spare does, so spares stay shut while their author is here. */
  private *openings(isHere: (device: string) => boolean): Iterable<Debt> {
    const { outbox, ledger, seats } = this.copy;
    for (const round of ledger.rounds.values()) {
      for (const commit of round.commits.values()) {
        const { seat, prompt } = commit;
        if (!round.lacks(seat)) continue;
        const opening = outbox.openingFor(round, seat);
        const author = round.closed?.roster.sitter(seat).device ?? '';
        if (opening && seats.includes(seat)) {
          const name = `reveal ${seat} ${prompt} ${ledger.changes.length}`;
          yield [name, async () => ({ type: 'claim', signed: await outbox.signReveal(commit), opening })];
        } else if (author === this.me.key || !isHere(author)) {
          yield [
            `unseal ${seat} ${prompt}`,
            () => {
              const spare = openSpare(this.me, round, seat);
              return spare && { type: 'unseal', seat, prompt, opening: spare };
            },
          ];
        }
      }
    }
  }
}
