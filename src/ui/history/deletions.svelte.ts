import { deleteMatch, finishDeletion, listDeletions, undoDeletion } from '../../session/keeping/deletion';
import { tableAt } from '../../session/keeping/tables';
import type { Deletion, MatchSummary } from '../../session/records';
import { storage } from '../app/storage.svelte';
import { claimTable } from '../table/tab-claim';

const UNDO_WINDOW = 60_000;

/** The deletions that can still be undone. They are stored, so a reload neither loses the offer nor the deletion. */
class Deletions {
  latest: Deletion | undefined = $state.raw();
  /** Hears when a match leaves history or comes back. */
  onChange: (() => Promise<void>) | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  // One step at a time, so that the timer can't empty a match while it is being put back.
  private steps = Promise.resolve();

  delete(match: MatchSummary): Promise<void> {
    return this.run(async () => {
      // Another tab at the table would go on storing a match whose log is gone.
      const held = await tableAt(storage.store, match);
      const release = held && (await claimTable(held.code, () => undefined));
      await deleteMatch(storage.store, match.id, Date.now()).finally(release);
      await this.onChange?.();
    });
  }

  undo({ summary }: Deletion): Promise<void> {
    return this.run(async () => {
      await undoDeletion(storage.store, summary.id);
      await this.onChange?.();
    });
  }

  /** Gives up the offer to undo, for this deletion and any before it. */
  dismiss(): Promise<void> {
    return this.run(async () => {
      for (const { summary } of await listDeletions(storage.store))
        await finishDeletion(storage.store, summary.id);
    });
  }

  /** Finishes the deletions whose time is up, and waits for the next. */
  review(): Promise<void> {
    return this.run(() => Promise.resolve());
  }

  private run(step: () => Promise<void>): Promise<void> {
    const done = this.steps.then(step).then(() => this.expire());
    return (this.steps = done.catch(reportError));
  }

  private async expire(): Promise<void> {
    const open: Deletion[] = [];
    for (const deletion of await listDeletions(storage.store)) {
      // The clock may have been put back since.
      if (Math.abs(Date.now() - deletion.at) < UNDO_WINDOW) open.push(deletion);
      else await finishDeletion(storage.store, deletion.summary.id);
    }
    this.latest = open.at(-1);
    clearTimeout(this.timer);
    if (open[0]) this.timer = setTimeout(() => void this.review(), open[0].at + UNDO_WINDOW - Date.now());
  }
}

export const deletions = new Deletions();
