import { lock, unlock } from '../../crypto/boxes';
import { sameBytes } from '../../crypto/bytes';
import { hash, wordStream } from '../../crypto/hash';
import type { Statement } from '../../crypto/signing';
import { chanceFrom, type Chance } from '../chance';
import type { DraftOf } from './entries';
import { Breach } from './verdict';

const linkBefore = (link: Uint8Array): Uint8Array => hash('link', link);

/** The anchor, and then each hand's link. Every one is the hash of the next, so none gives the next away. */
export function forgeLinks(secret: Uint8Array, length: number): Uint8Array[] {
  const links = [secret];
  for (let link = secret; links.length <= length; links.push(link)) link = linkBefore(link);
  return links.reverse();
}

export interface Hand {
  chain: Chain;
  /** Which of the chain's links it takes, from 1. */
  position: number;
  /** The hash of all the guests' nonces. */
  mix: Uint8Array;
  /** Set when the hand is opened. */
  link?: Uint8Array;
}

/** A referee's hash chain as the log knows it: the anchor, the guests' nonces, and the links opened so far. */
export class Chain {
  readonly nonces = new Map<string, Uint8Array>();
  private opened = 0;
  private lastOpened: Uint8Array;
  private mix: Uint8Array | undefined;

  constructor(
    readonly draft: DraftOf<'chain'>,
    /** The hash of the chain's entry. Signing it shows that a nonce was chosen after the anchor. */
    readonly id: Uint8Array,
    /** The key of the referee who knows its links. */
    readonly author: string,
  ) {
    this.lastOpened = draft.anchor;
  }

  get takesNonces(): boolean {
    return this.mix === undefined;
  }

  get spent(): boolean {
    return this.opened >= this.draft.length;
  }

  nonceStatement(nonce: Uint8Array): Statement {
    return ['nonce', this.id, nonce];
  }

  /** The hand that would come next. It changes nothing until it is passed to `take`. */
  nextHand(): Hand {
    // Sorted, or the referee could choose among the deals that each order of arrival gives.
    const nonces = [...this.nonces].sort(([first], [second]) => (first < second ? -1 : 1));
    return { chain: this, position: this.opened + 1, mix: this.mix ?? hash('nonces', ...nonces.flat()) };
  }

  take(hand: Hand): void {
    this.mix = hand.mix;
  }

  isNextLink(link: Uint8Array): boolean {
    return sameBytes(linkBefore(link), this.lastOpened);
  }

  open(hand: Hand, link: Uint8Array): void {
    if (!this.isNextLink(link)) throw new Breach('stackedDeck');
    hand.link = this.lastOpened = link;
    this.opened++;
  }
}

/**
 * The chance of one step. `salts` come from the last sealed round. `turn` is asked only if the step draws
 * anything, and says how many of the hand's steps did so before it.
 */
export function chanceFor(hand: Hand, link: Uint8Array, salts: Uint8Array, turn: () => number): Chance {
  return chanceFrom(wordStream(() => hash('chance', link, hand.mix, salts, turn())));
}

const handKeys = new WeakMap<Uint8Array, Uint8Array>();

function handKey(link: Uint8Array): Uint8Array {
  const key = handKeys.get(link) ?? hash('hand key', link);
  handKeys.set(link, key);
  return key;
}

/** Hides a move until its hand is opened. `previous` is the hash of the entry before the move's. */
export function lockMove(link: Uint8Array, previous: Uint8Array, opening: Uint8Array): Uint8Array {
  return lock(handKey(link), previous, opening);
}

export function unlockMove(
  link: Uint8Array,
  previous: Uint8Array,
  content: Uint8Array,
): Uint8Array | undefined {
  return unlock(handKey(link), previous, content);
}
