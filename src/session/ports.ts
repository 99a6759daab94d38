import type { Identity } from '../crypto/identity';
import type { GameKit } from '../engine/kit';
import type { Puzzle } from './bots/puzzle';

/** An ordered, reliable pipe of whole messages to one peer. It can die without a word. */
export interface Link {
  send(message: Uint8Array): void;
  /** Lets what was already sent go out first. The link's own `onClose` is not called. */
  close(): void;
  onMessage: (message: Uint8Array) => void;
  onClose: () => void;
}

/**
 * The step at which a dial failed: the broker can't be reached, nobody has the address, somebody has it and
 * does not answer, or they answered and no path opened (`relay` when a relay was tried too).
 */
export type DialFailure = 'broker' | 'absent' | 'silent' | 'path' | 'relay';

/** `taken` is final. After `offline` the transport keeps trying by itself. */
export type ListenStatus = 'listening' | 'taken' | 'offline';

export interface Listener {
  /** Gives up the address and ends the links that came in through it. */
  close(): void;
}

/** Addresses are hex strings. */
export interface Transport {
  listen(address: string, onLink: (link: Link) => void, onStatus: (status: ListenStatus) => void): Listener;
  /** Always settles, and never rejects. Aborting gives up a dial that has not yet connected. */
  dial(address: string, signal: AbortSignal): Promise<Link | DialFailure>;
  close(): void;
}

/** The first `limit` keys, of those that come after `after`. */
export interface KeyPage {
  after?: string;
  limit: number;
}

/** Keeps plain data and byte arrays by key. What is read back is unknown until it is parsed. */
export interface Store {
  /** One value for each key: `undefined` where there is none, and `null` where it can't be read. */
  read(keys: string[]): Promise<unknown[]>;
  /**
   * All or nothing, and a value of `undefined` removes its key. It never rejects: a store that can't write keeps
   * the values in memory.
   */
  write(records: [key: string, value: unknown][]): Promise<void>;
  /** In ascending order. */
  keys(prefix: string, page?: KeyPage): Promise<string[]>;
  remove(keys: string[]): Promise<void>;
}

export interface Clock {
  /** Milliseconds since 1970, as this device believes. */
  now(): number;
  /** Gives a function that cancels the call. */
  after(milliseconds: number, call: () => void): () => void;
}

/** Another thread, which answers each puzzle with a bot's move. It can die or hang without a word. */
export interface BotWorker {
  send(puzzle: Puzzle): void;
  /** Stops it, even in the middle of a puzzle. Nothing is heard from it afterwards. */
  close(): void;
}

/** Everything outside itself that a session uses. */
export interface Device {
  identity: Identity;
  store: Store;
  clock: Clock;
  /** A transport through the broker that an invite named, or else through the device's usual one. */
  connect(broker: string | undefined): Promise<Transport>;
  loadKit(game: string): Promise<GameKit | undefined>;
  /** Throws where there are no workers. An answer is unknown until it is parsed. */
  startWorker(onAnswer: (answer: unknown) => void, onFailure: () => void): BotWorker;
  /** Scales the pauses that bots and deals take when this device referees: 1 as designed, 0 for none. */
  tempo(): number;
}
