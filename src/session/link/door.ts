import type { Clock, Link, Listener, ListenStatus, Transport } from '../ports';

const RETRY = 5000;

export interface DoorSurroundings {
  clock: Clock;
  transport(): Promise<Transport | undefined>;
  onLink(link: Link): void;
  onChange(): void;
}

/** Keeps a device findable: it listens on the first of some addresses that is free. */
export class Door {
  /** `taken` means that the broker holds every address for others, and `shut` that it is out of reach. */
  status: 'opening' | 'open' | 'taken' | 'shut' = 'opening';
  address: string | undefined;
  private readonly listeners: Listener[] = [];
  private cancelRetry: (() => void) | undefined;
  private closed = false;

  constructor(
    private readonly addresses: string[],
    private readonly surroundings: DoorSurroundings,
  ) {
    void this.listen(0);
  }

  close(): void {
    this.closed = true;
    this.cancelRetry?.();
    for (const listener of this.listeners) listener.close();
  }

  private async listen(slot: number): Promise<void> {
    const { surroundings } = this;
    const transport = await surroundings.transport();
    if (this.closed) return;
    const address = (this.address = this.addresses[slot]);
    if (!transport || !address) {
      this.report(transport ? 'taken' : 'shut');
      this.cancelRetry = surroundings.clock.after(RETRY, () => void this.listen(0));
      return;
    }
    let used = false;
    const onStatus = (status: ListenStatus): void => {
      if (status === 'taken') {
        // Links that came in by an address outlive its loss, so only an unused listener is closed.
        if (!used) for (const unused of this.listeners.splice(-1)) unused.close();
        void this.listen(slot + 1);
        return;
      }
      used ||= status === 'listening';
      this.report(status === 'listening' ? 'open' : 'shut');
    };
    this.listeners.push(transport.listen(address, (link) => surroundings.onLink(link), onStatus));
  }

  private report(status: Door['status']): void {
    if (status === this.status) return;
    this.status = status;
    this.surroundings.onChange();
  }
}
