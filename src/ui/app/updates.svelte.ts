import { registerSW } from 'virtual:pwa-register';
import { platform } from './platform';

/** A new version never reloads the page by itself, even when another tab has let it in. */
class Updates {
  ready = $state(false);
  private wanted = false;
  private inControl = false;
  private registration: ServiceWorkerRegistration | undefined;

  private readonly activate = registerSW({
    onRegisteredSW: (_url, registration) => (this.registration = registration),
    onNeedRefresh: () => {
      this.ready = true;
      if (this.wanted) void this.activate();
    },
    onNeedReload: () => {
      this.inControl = true;
      if (this.wanted) location.reload();
    },
  });

  /** Fetches the newest version if it is not here yet, and reloads into it. */
  async apply(): Promise<void> {
    this.wanted = true;
    if (!this.ready) await this.registration?.update().catch(() => undefined);
    const { installing, waiting } = this.registration ?? {};
    if (this.inControl || !platform.serviceWorker?.controller || !(installing ?? waiting)) location.reload();
    else if (waiting) await this.activate();
  }

  /** Withdraws a request that is still downloading, so that it can't interrupt a match. */
  hold(): void {
    this.wanted = false;
  }
}

export const updates = new Updates();
