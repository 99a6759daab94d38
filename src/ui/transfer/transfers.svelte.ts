import { listTables, type TableListing } from '../../session/history';
import { makeBackup, MOST_BACKUP_BYTES } from '../../session/transfer/backup';
import type { Imported } from '../../session/transfer/import';
import {
  adoptIdentity,
  exportIdentity,
  tablesInPlay,
  type CarriedIdentity,
} from '../../session/transfer/moving';
import { openFile } from '../../session/transfer/open-file';
import { restoreBackup, type CheckedBackup, type Restored } from '../../session/transfer/restore';
import type { Progress } from '../../session/transfer/scan';
import { preferences } from '../app/preferences.svelte';
import { storage } from '../app/storage.svelte';
import { forgetKey, thisDevice } from '../table/device';
import { claimTable } from '../table/tab-claim';
import { transferText as text } from '../text';
import { download, fileName } from './deliver';

/** What the screen's sheet is showing. */
export type Step =
  | { kind: 'working'; title: string }
  | { kind: 'notice'; title: string; detail: string; hint?: string }
  | { kind: 'match'; match: Imported }
  /** A backup is `foreign` if another key made it, which may still be the same person's. */
  | { kind: 'backup'; backup: CheckedBackup; foreign: boolean }
  | { kind: 'restored'; restored: Restored }
  | { kind: 'leaving'; underWay: number }
  | { kind: 'identity'; identity: CarriedIdentity }
  | { kind: 'inPlay'; tables: TableListing[] };

const notice = (words: { title: string; detail: string; hint?: string }): Step => ({
  kind: 'notice',
  ...words,
});

/** Runs one backup, restore or move at a time. */
export class Transfers {
  step: Step | undefined = $state.raw();
  /** From 0 to 1, while working. */
  done = $state(0);
  private work: AbortController | undefined;

  /** Closes the sheet, and stops what it was doing. */
  close(): void {
    this.work?.abort();
    this.step = undefined;
  }

  backUp(): Promise<void> {
    return this.run(text.backup.working, async (onProgress, signal) => {
      const pieces: Blob[] = [];
      const write = (piece: string): void => void pieces.push(new Blob([piece]));
      const { matches, skipped } = await makeBackup(await thisDevice(), write, onProgress, signal);
      const file = new File(pieces, fileName('backup', Date.now(), '.json'), { type: 'application/json' });
      // A database that does not answer looks empty, and such a backup would be a false comfort.
      if (storage.failing === 'unavailable') return notice(text.storage);
      if (file.size > MOST_BACKUP_BYTES)
        return notice({ ...text.failed, detail: text.backup.tooLarge(MOST_BACKUP_BYTES) });
      download(file);
      const hint = skipped > 0 ? text.backup.skipped(skipped) : undefined;
      return notice({ title: text.backup.saved, detail: text.backup.contents(matches, file.size), hint });
    });
  }

  open(file: File): Promise<void> {
    return this.run(text.open.working, async (onProgress, signal) => {
      if (storage.failing) return notice(text.storage);
      const device = await thisDevice();
      const opened = await openFile(device, file, (done) => {
        signal.throwIfAborted();
        onProgress(done);
      });
      switch (opened.kind) {
        case 'refused':
          return notice({
            title: text.open.refused,
            detail: text.open.cause(opened.refusal),
            hint: text.open.unchanged,
          });
        case 'match':
          return this.ifSaved(opened);
        case 'backup':
          return { ...opened, foreign: opened.backup.device !== device.identity.key };
        case 'identity':
          return opened.identity.key === device.identity.key
            ? notice(text.identity.same)
            : ((await this.obstacle()) ?? opened);
      }
    });
  }

  restore(backup: CheckedBackup, own: boolean): Promise<void> {
    return this.run(text.restore.working, async (report, signal) => {
      const onProgress: Progress = (done) => {
        // The store would go on taking matches into memory, of which there is not enough.
        if (storage.failing) this.work?.abort();
        report(done);
      };
      const restored = await restoreBackup(await thisDevice(), backup, { own, onProgress, signal });
      return this.ifSaved({ kind: 'restored', restored });
    });
  }

  async warnOfMoving(): Promise<void> {
    this.step = { kind: 'leaving', underWay: (await tablesInPlay(storage.store)).length };
  }

  async saveIdentity(): Promise<void> {
    // A device that has never played has no key until it is asked for one.
    await thisDevice();
    const json = await exportIdentity(storage.store, preferences.values.name);
    if (json)
      download(
        new File([json], fileName('secret-identity', Date.now(), '.json'), { type: 'application/json' }),
      );
    this.step = notice(json ? text.identity.saved : { ...text.failed, detail: text.identity.unreadable });
  }

  adopt(identity: CarriedIdentity): Promise<void> {
    return this.run(text.identity.working, async () => {
      // Another tab that sat at a table would go on with the old key, and store the table again.
      const tables = await listTables(storage.store);
      const releases = await Promise.all(tables.map(({ code }) => claimTable(code, () => undefined)));
      const adopted = await adoptIdentity(storage.store, identity);
      for (const release of releases) release();
      if (!adopted) return this.obstacle();
      forgetKey();
      if (identity.name) preferences.change({ name: identity.name });
      return this.ifSaved(notice(text.identity.adopted));
    });
  }

  private async obstacle(): Promise<Step | undefined> {
    const tables = await tablesInPlay(storage.store);
    return tables.length > 0 ? { kind: 'inPlay', tables } : undefined;
  }

  private ifSaved(step: Step): Step {
    return storage.failing ? notice(text.storage) : step;
  }

  private async run(
    title: string,
    task: (onProgress: Progress, signal: AbortSignal) => Promise<Step | undefined>,
  ): Promise<void> {
    if (this.work) return;
    const { signal } = (this.work = new AbortController());
    this.done = 0;
    this.step = { kind: 'working', title };
    try {
      this.step = await task((done) => (this.done = done), signal);
    } catch (error) {
      if (signal.aborted) return;
      this.step = notice(text.failed);
      reportError(error);
    } finally {
      this.work = undefined;
    }
  }
}
