import type { Phone } from '../table/support/phone';
import type { World } from '../table/support/world';

const SECOND = 1000;
const FAULTS = [
  'sleep',
  'crash',
  'crash',
  'reload',
  'partition',
  'partition',
  'broker',
  'clock',
  'act',
  'act',
];

/** Everything that goes wrong on a bad night, and the things that people do about it. */
export class Faults {
  readonly story: string[] = [];
  private calm = false;
  private readonly mends = new Set<() => unknown>();

  constructor(private readonly world: World) {
    const { network, chance, phones } = world;
    const [drops, duplicates, slowness] = [
      [0, 2, 20],
      [0, 50],
      [20, 200, 1500],
    ].map(chance.pick);
    network.latency = () => 5 + chance.random(this.calm ? 20 : slowness);
    network.meddle = ({ bytes }) => {
      const roll = this.calm ? 1000 : chance.random(1000);
      return roll < drops ? [] : roll < drops + duplicates ? [bytes, bytes] : [bytes];
    };
    for (const phone of phones) {
      const slowStore = chance.random(3) === 0;
      phone.writeTime = () => (slowStore && !this.calm ? chance.random(300) : 0);
    }
  }

  strike(kinds = FAULTS) {
    const { chance, phones } = this.world;
    const awake = phones.filter((phone) => phone.awake);
    if (awake.length === 0) return;
    const referees = awake.filter(({ state }) => state.hosting);
    const phone = chance.pick(referees.length > 0 && chance.random(2) === 0 ? referees : awake);
    const fault = chance.pick(kinds);
    const lasts = chance.pick([1, 4, 12, 18, 40, 100]) * SECOND;
    this.story.push(
      `${(this.world.time.now % 86_400_000) / SECOND}s ${fault} ${phone.name} ${lasts / SECOND}s`,
    );
    const mend = this[fault](phone);
    if (!mend) return;
    this.mends.add(mend);
    this.world.time.after(lasts, () => this.mends.delete(mend) && mend());
  }

  resume() {
    this.calm = false;
  }

  async stop() {
    this.calm = true;
    const mends = [...this.mends];
    this.mends.clear();
    for (const mend of mends) await mend();
  }

  private sleep(phone: Phone) {
    phone.sleep();
    return () => phone.wake();
  }

  private crash(phone: Phone) {
    phone.crash();
    return () => phone.restart();
  }

  /** A page that is closed says goodbye, and does not wait for its work to end. */
  private reload(phone: Phone) {
    phone.table.role.close();
    phone.table.room.exchange.close();
    return this.crash(phone);
  }

  private partition(phone: Phone) {
    const { network, chance, phones } = this.world;
    const zone = this.story.length;
    const cut = [phone, ...phones.filter(() => chance.random(3) === 0)];
    for (const { name } of cut) network.zones.set(name, zone);
    return () => cut.forEach(({ name }) => network.zones.get(name) === zone && network.zones.delete(name));
  }

  private broker() {
    this.world.network.brokerUp = false;
    return () => (this.world.network.brokerUp = true);
  }

  private clock(phone: Phone) {
    phone.clockError += this.world.chance.pick([-86_400, -60, 60, 86_400]) * SECOND;
  }

  /** Most of these are refused most of the time, which is part of the test. */
  private act({ table, match, state }: Phone) {
    const { chance } = this.world;
    if (!match) return;
    const seat = chance.random(match.seats.length);
    const { id, device } = chance.pick(state.lobby.people);
    if (!state.hosting) {
      void table.takeOver();
      void table.edit({ type: 'offer', person: id, willing: true });
    } else if (chance.random(2) === 0) {
      void table.handOver(device ?? '');
    } else {
      void table.cover(seat);
      void table.giveSeat(chance.random(match.seats.length), id, 'substitute');
    }
    if (chance.random(4) === 0) void table.autoplay(seat, match.seats[seat].control !== 'autoplay');
  }
}
