import type { Link, Listener, ListenStatus, Transport } from '../ports';
import { tableAddresses } from '../addresses';
import type { Room } from '../room';

const RETRY = 5000;

/** Keeps a table findable: it listens on the first of the code's addresses that is free. */
export class Door {
  status: 'opening' | 'open' | 'shut' = 'opening';
  private transport: Transport | undefined;
  private readonly listeners: Listener[] = [];
  private cancelRetry: (() => void) | undefined;
  private closed = false;

  constructor(
    private readonly room: Room,
    private readonly onLink: (link: Link) => void,
    private readonly onChange: () => void,
  ) {
    void this.listen(0);
  }

  close(): void {
    this.closed = true;
    this.cancelRetry?.();
    for (const listener of this.listeners) listener.close();
    this.transport?.close();
  }

  private async listen(slot: number): Promise<void> {
    const { device, code, broker } = this.room;
    this.transport ??= await device.connect(broker).catch(() => undefined);
    const address = tableAddresses(code)[slot];
    if (this.closed) {
      this.transport?.close();
    } else if (this.transport && address) {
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
      this.listeners.push(this.transport.listen(address, this.onLink, onStatus));
    } else {
      this.report('shut');
      this.cancelRetry = device.clock.after(RETRY, () => void this.listen(0));
    }
  }

  private report(status: Door['status']): void {
    this.status = status;
    this.onChange();
  }
}
