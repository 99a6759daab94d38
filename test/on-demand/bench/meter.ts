// What a table's moves cost each of its devices, in the harness of test/table.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { encode } from '../../../src/crypto/encoding';
import type { Phone } from '../../table/support/phone';
import type { World } from '../../table/support/world';
import { processorTime } from './figures';

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

function memoryHeld(): number {
  // Byte arrays are given back only by a collection after the one that finds them dead.
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** For one move, in milliseconds and bytes. A guest's is the mean of all the guests'. */
export interface Cost {
  hostTime: number;
  guestTime: number;
  hostWrites: number;
  guestWrites: number;
  /** What stays in use, for each device. */
  memory: number;
}

/** The harness runs one call at a time, with all the work that it causes, so time can be put down to a device. */
export class Meter {
  private readonly time = new Map<Phone | undefined, number>();
  private readonly written = new Map<Phone, number>();
  private working: Phone | undefined;
  private since = 0;

  constructor(private readonly world: World) {
    for (const phone of world.phones) {
      const run = phone.page.run.bind(phone.page);
      phone.page.run = (call) => {
        this.turnTo(phone);
        run(call);
      };
      phone.onStored = (key, value) =>
        this.written.set(phone, (this.written.get(phone) ?? 0) + key.length + encode(value ?? null).length);
    }
  }

  async play(moves: number): Promise<Cost> {
    const { world, time, written } = this;
    const [host, ...guests] = world.phones;
    const before = memoryHeld();
    this.turnTo(undefined);
    time.clear();
    written.clear();
    for (let made = 0; made < moves; made++) await this.move();
    const guestMean = (totals: Map<Phone | undefined, number>) =>
      guests.reduce((sum, guest) => sum + totals.get(guest), 0) / guests.length / moves;
    return {
      hostTime: time.get(host) / moves,
      guestTime: guestMean(time),
      hostWrites: written.get(host) / moves,
      guestWrites: guestMean(written),
      memory: (memoryHeld() - before) / moves / world.phones.length,
    };
  }

  private async move(): Promise<void> {
    const { world } = this;
    const phone = world.phones.find(({ match }) => match.queue.length > 0);
    const { seat, move } = world.nextMove(phone);
    this.turnTo(phone);
    const refusal = await phone.table.play(seat, move);
    if (refusal) throw new Error(`A move was refused: ${refusal.code}`);
    // Long enough for the round of messages that a pass sets off.
    await world.wait(250);
    this.turnTo(undefined);
  }

  private turnTo(phone: Phone | undefined): void {
    const now = processorTime();
    this.time.set(this.working, (this.time.get(this.working) ?? 0) + now - this.since);
    [this.working, this.since] = [phone, now];
  }
}
