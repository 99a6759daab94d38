import { outranks } from '../../engine/log/terms';
import type { Transport } from '../ports';
import type { Room } from '../room';
import { Addresses } from './addresses';
import { Door } from './door';
import { Errands } from './errands';
import type { Reached } from './knock';
import { Porter } from './porter';
import { Search } from './search';

/** What a role wants of the network just now. */
export interface Plan {
  /** Whether to listen at one of the table's addresses, and at this device's own. */
  tableDoor: boolean;
  ownDoor: boolean;
  dial: string[];
  /** The most beats to wait between two dials of an address. */
  longestRest: number;
}

/** A room's side of the network. It outlasts a change of role, so that a new referee is found at once. */
export class Exchange {
  readonly addresses: Addresses;
  readonly errands: Errands;
  readonly search: Search;
  tableDoor: Door | undefined;
  ownDoor: Door | undefined;
  private readonly porter: Porter;
  private connecting: Promise<Transport | undefined> | undefined;
  private outlook = '';

  constructor(private readonly room: Room) {
    this.addresses = new Addresses(room.code);
    this.errands = new Errands(room);
    this.search = new Search(room, {
      transport: () => this.transport(),
      meet: (reached) => this.meet(reached),
    });
    this.porter = new Porter(room, async (caller) =>
      caller.errand ? this.errands.add(caller.card.key, caller.channel) : room.role.receive(caller),
    );
  }

  keep({ tableDoor, ownDoor, dial, longestRest }: Plan): void {
    const { room, addresses } = this;
    this.tableDoor = this.kept(this.tableDoor, tableDoor, addresses.table);
    this.ownDoor = this.kept(this.ownDoor, ownDoor, [addresses.of(room.me)]);
    // What to make of a device that answers depends on these, so everyone is asked anew when they change.
    const outlook = [room.lobby?.host, room.running].join();
    if (outlook !== this.outlook) this.search.pursue([]);
    this.outlook = outlook;
    this.search.pursue(dial, longestRest);
  }

  beat(): void {
    this.porter.beat();
    this.errands.beat();
    this.search.beat();
  }

  close(): void {
    this.keep({ tableDoor: false, ownDoor: false, dial: [], longestRest: 0 });
    this.porter.close();
    this.errands.close();
    void this.connecting?.then((transport) => transport?.close());
  }

  private transport(): Promise<Transport | undefined> {
    const { device, broker } = this.room;
    return (this.connecting ??= device.connect(broker).catch(() => (this.connecting = undefined)));
  }

  private kept(door: Door | undefined, wanted: boolean, addresses: string[]): Door | undefined {
    if (!wanted) {
      door?.close();
      return undefined;
    }
    return (
      door ??
      new Door(addresses, {
        clock: this.room.device.clock,
        transport: () => this.transport(),
        onLink: (link) => this.porter.accept(link),
        onChange: () => this.room.look(),
      })
    );
  }

  /**
   * An address proves nothing. During a match only its log can name a new host, and between matches only a
   * device that is already at the table can be one.
   */
  private async meet(reached: Reached): Promise<boolean> {
    const { room } = this;
    const { lobby, role } = room;
    const {
      key,
      channel,
      greeting: { reign },
    } = reached;
    if (reign && role.enter && key === (lobby?.host ?? key)) {
      await role.enter(reached);
      return false;
    }
    if (!lobby || !room.knows(key)) {
      channel.close();
      return false;
    }
    if (reign && !room.running && outranks(reign, lobby.reign)) {
      channel.close();
      await room.saveLobby({ ...lobby, host: key, reign });
      return false;
    }
    reached.introduce({ errand: true });
    const attend = this.errands.add(key, channel);
    channel.onMessage = (message) => {
      if (message.type !== 'ping') void room.run(() => attend(message));
    };
    return true;
  }
}
