interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

const isInstallPrompt = (event: Event): event is InstallPrompt => 'prompt' in event;

class Installer {
  offer: InstallPrompt | undefined = $state.raw();

  /** Only iOS has `standalone` with a touch screen, and there installing is done from the share menu. */
  readonly byHand = 'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

  constructor() {
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      if (isInstallPrompt(event)) this.offer = event;
    });
    addEventListener('appinstalled', () => (this.offer = undefined));
  }

  install(): void {
    void this.offer?.prompt();
    this.offer = undefined;
  }
}

export const installer = new Installer();
