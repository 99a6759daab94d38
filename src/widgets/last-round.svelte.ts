import type { Viewer } from '../engine/game';
import type { Drafts } from './drafts.svelte';
import { isReplaying } from './replaying';

interface Source<Result> {
  last: Result | null;
  /** The next round has yet to show anything. */
  between: boolean;
  over: boolean;
  viewer: Viewer;
  drafts: Drafts;
}

/** Lets each player read the last round at their own speed, while the next begins. */
export class LastRound<Result extends { round: { number: number } }> {
  private readonly replaying = isReplaying();

  constructor(private readonly source: () => Source<Result>) {}

  /** The round's result, while it is on show. A watcher may be a screen that nobody touches, so theirs goes by itself. */
  get shown(): Result | null {
    const { last, between, over, drafts } = this.source();
    const unread = this.steerable ? drafts.get('read') !== String(last?.round.number) : between;
    return unread || over ? last : null;
  }

  /** The viewer can put the result away, and bring it back. */
  get steerable(): boolean {
    const { last, over, viewer } = this.source();
    return last !== null && viewer !== null && !over && !this.replaying;
  }

  putAway(): void {
    const { last, drafts } = this.source();
    drafts.set('read', String(last?.round.number));
  }

  bringBack(): void {
    this.source().drafts.clear('read');
  }
}
