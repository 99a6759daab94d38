import type { DialFailure, Transport } from '../ports';
import type { Room } from '../room';
import type { Channel } from './channel';
import { knock, type Reached } from './knock';

export type SearchFailure = DialFailure | 'update';

/** When addresses fail in different ways, the one that got furthest says most. */
const MOST_TELLING: SearchFailure[] = ['update', 'relay', 'path', 'silent', 'broker', 'absent'];

/** The first tries follow one another closely, since most absences are a reload or a glance at a messenger. */
const EAGER_TRIES = 3;

interface Attempt {
  abort?: AbortController;
  dialling: boolean;
  tries: number;
  /** Beats until the next try. */
  rest: number;
  failure?: SearchFailure;
  /** A link that makes dialling this address again pointless while it lasts. */
  held?: Channel;
}

export interface Meeting {
  transport(): Promise<Transport | undefined>;
  /** Runs in the room's queue, and says whether the search is to hold the link. */
  meet(reached: Reached): Promise<boolean>;
}

/** Dials a set of addresses, each again and again at its own pace, for as long as it is wanted. */
export class Search {
  private readonly attempts = new Map<string, Attempt>();

  constructor(
    private readonly room: Room,
    private readonly meeting: Meeting,
  ) {}

  /** `longestRest` is in beats. Addresses that are no longer listed are given up, and their links closed. */
  pursue(addresses: string[], longestRest = 0): void {
    for (const [address, { abort, held }] of this.attempts) {
      if (addresses.includes(address)) continue;
      abort?.abort();
      held?.close();
      this.attempts.delete(address);
    }
    for (const address of addresses) {
      const attempt = this.attempts.get(address) ?? {
        dialling: false,
        tries: 0,
        rest: 0,
      };
      this.attempts.set(address, attempt);
      if (!attempt.dialling && !attempt.held?.open && attempt.rest <= 0)
        void this.dial(address, attempt, longestRest);
    }
  }

  beat(): void {
    for (const attempt of this.attempts.values()) attempt.rest--;
  }

  hurry(): void {
    for (const attempt of this.attempts.values()) attempt.rest = attempt.tries = 0;
  }

  /** Nothing until each of the addresses has failed. */
  failureAt(addresses: string[]): SearchFailure | undefined {
    const failures = addresses.map((address) => this.attempts.get(address)?.failure);
    return failures.includes(undefined)
      ? undefined
      : MOST_TELLING.find((failure) => failures.includes(failure));
  }

  private async dial(address: string, attempt: Attempt, longestRest: number): Promise<void> {
    const { room, meeting } = this;
    const { signal } = (attempt.abort = new AbortController());
    attempt.dialling = true;
    const link = (await (await meeting.transport())?.dial(address, signal)) ?? 'broker';
    const result = typeof link === 'string' ? link : await knock(room, link);
    if (signal.aborted) {
      if (typeof result !== 'string') result.channel.close();
      return;
    }

    await room.run(async () => {
      attempt.failure = typeof result === 'string' ? result : 'silent';
      attempt.rest = ++attempt.tries <= EAGER_TRIES ? 1 : Math.min(attempt.tries, longestRest);
      attempt.dialling = false;
      if (typeof result === 'string') return;
      if (signal.aborted) result.channel.close();
      else if (await meeting.meet(result)) attempt.held = result.channel;
    });
  }
}
