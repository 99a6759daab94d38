import { registerSW } from 'virtual:pwa-register';
import { platform } from './platform';

/** Only this version may have the rules that its matches were played by. A failure must not bar the update. */
async function keepReplays(): Promise<void> {
  await import('../replay/keep').then(({ keepAllReplays }) => keepAllReplays()).catch(() => undefined);
}

/** A new version never reloads the page by itself, even when another tab has let it in. */
class Updates {
  ready = $state(false);
  private wanted = false;
  private registration: ServiceWorkerRegistration | undefined;

  private readonly activate = registerSW({
    onRegisteredSW: (_url, registration) => (this.registration = registration),
    onNeedRefresh: () => {
      this.ready = true;
      // At once, because the browser also lets the new version in when the last tab closes.
      void keepReplays().then(() => (this.wanted ? this.activate() : undefined));
    },
    // Left out, it reloads at once. It is never called on a first visit, so the constructor listens instead.
    onNeedReload: () => undefined,
  });

  constructor() {
    platform.serviceWorker?.addEventListener('controllerchange', () => {
      if (this.wanted) location.reload();
    });
    // An installed app may go for weeks without the page load at which a browser looks for a new version.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) void this.check();
    });
  }

  /** Fetches the newest version if it is not here yet, and reloads into it. */
  async apply(): Promise<void> {
    this.wanted = true;
    if (!this.ready) await this.check();
    await keepReplays();
    if (this.held) return;
    const { installing, waiting } = this.registration ?? {};
    if (!platform.serviceWorker?.controller || !(installing ?? waiting)) location.reload();
    else if (waiting) await this.activate();
  }

  /** Withdraws a request that is still downloading, so that it can't interrupt a match. */
  hold(): void {
    this.wanted = false;
  }

  private get held(): boolean {
    return !this.wanted;
  }

  private async check(): Promise<void> {
    await this.registration?.update().catch(() => undefined);
  }
}

export const updates = new Updates();
