import type { Invite } from '../../session/invite';
import { joinTable, resumeTable } from '../../session/open';
import { isScreen } from '../../session/screens';
import type { TableSession } from '../../session/state';
import { requestPersistence } from '../../store';
import { preferences } from '../app/preferences.svelte';
import { enterPractice } from '../learning/practice-table';
import { isPractice } from '../learning/request';
import { takeArrival } from './arrival';
import { thisDevice } from './device';
import { fetchAhead } from './fetch-ahead';
import { claimTable } from './tab-claim';
import { TableView } from './table-view.svelte';

export type Stage =
  { name: 'opening' | 'stranger' | 'displaced' | 'broken' } | { name: 'open'; table: TableView };

/** This tab's stay at one table: from finding or joining it to letting it go. */
export class Visit {
  stage: Stage = $state.raw({ name: 'opening' });
  private session: TableSession | undefined;
  private releaseClaim: (() => void) | undefined;
  private watching = false;
  private asScreen = false;
  // Steps run one at a time, so a session that is still opening can't outlive a departure.
  private steps = Promise.resolve();

  constructor(private readonly invite: Invite) {}

  begin(): void {
    this.enqueue(async () => {
      const { code } = this.invite;
      const arrival = takeArrival(code);
      this.stage = { name: 'opening' };
      this.releaseClaim = await claimTable(code, () => this.end());
      const session = isPractice(this.invite)
        ? await enterPractice()
        : (arrival?.session ?? (await resumeTable(await thisDevice(), code, fetchAhead)));
      if (session) this.adopt(session);
      else if (arrival?.screen) await this.knockAsScreen();
      else if (arrival?.name) await this.knock(arrival.name);
      else this.stage = { name: 'stranger' };
    });
  }

  /** Asks the host for a place. */
  join(name: string, watch: boolean): void {
    this.watching = watch;
    this.enqueue(async () => {
      await this.closeSession();
      if (name) await this.knock(name);
      else this.stage = { name: 'stranger' };
    });
  }

  joinAsScreen(): void {
    this.enqueue(async () => {
      await this.closeSession();
      await this.knockAsScreen();
    });
  }

  retry(watch = this.watching): void {
    const { lobby, me = '' } = this.session?.state ?? {};
    if (lobby ? isScreen(lobby, me) : this.asScreen) this.joinAsScreen();
    else this.join(preferences.values.name, watch);
  }

  end(): void {
    this.enqueue(async () => {
      try {
        await this.closeSession();
      } finally {
        this.releaseClaim?.();
        this.stage = { name: 'displaced' };
      }
    });
  }

  wake(): void {
    if (!document.hidden) this.session?.wake();
  }

  private async knock(name: string): Promise<void> {
    preferences.change({ name });
    this.adopt(await joinTable(await thisDevice(), this.invite, { name, watch: this.watching }));
  }

  private async knockAsScreen(): Promise<void> {
    this.asScreen = true;
    this.adopt(await joinTable(await thisDevice(), this.invite, { name: '', watch: true, screen: true }));
  }

  private adopt(session: TableSession): void {
    this.session = session;
    this.stage = { name: 'open', table: new TableView(session) };
    void requestPersistence();
  }

  private async closeSession(): Promise<void> {
    const { session } = this;
    if (this.stage.name === 'open') this.stage.table.detach();
    this.session = undefined;
    this.stage = { name: 'opening' };
    await session?.close();
  }

  private enqueue(step: () => Promise<void>): void {
    this.steps = this.steps.then(step).catch((error: unknown) => {
      reportError(error);
      this.stage = { name: 'broken' };
    });
  }
}
