import { seededChance } from '../../../src/engine/chance';
import type { GameKit } from '../../../src/engine/kit';
import { loadKit } from '../../../src/games/load';
import { shelf } from '../../../src/games/shelf';
import { seedCrypto } from './crypto';
import { Network } from './network';
import { Phone } from './phone';
import { Timeline } from './time';
import { toyKits } from './toys';

const kits = [...(await Promise.all(shelf.map(({ id }) => loadKit(id)))), ...toyKits];

const NAMES = ['Ann', 'Ben', 'Cai', 'Dev', 'Eve', 'Fay', 'Gus', 'Hal'];

/** Phones, a network and a clock, all driven by one seed. */
export class World {
  readonly time = new Timeline();
  readonly network = new Network(this.time);
  readonly kits = new Map<string, GameKit>(kits.map((kit) => [kit.about.id, kit]));
  readonly phones: Phone[] = [];
  readonly chance;
  tempo = 0;

  constructor(seed = 1) {
    seedCrypto(seed);
    this.chance = seededChance(seed + 0.5e9);
  }

  phone(name = NAMES[this.phones.length]) {
    const phone = new Phone(this, name);
    this.phones.push(phone);
    return phone;
  }

  async wait(milliseconds = 500) {
    await this.time.runUntil(() => false, milliseconds);
  }

  async until(done: () => unknown, milliseconds = 60_000) {
    if (!(await this.time.runUntil(() => Boolean(done()), milliseconds))) {
      throw new Error(`Never came true: ${done}`);
    }
  }

  /** Brings a new phone to the first one's table, and waits until it is let in or turned away. */
  async join(options = {}, phone = this.phone()) {
    await phone.join(this.phones[0].state.code, options);
    await this.until(() => phone.state.connection.status !== 'connecting');
    return phone;
  }

  /** A lobby of phones that sit in the order in which they came. The first hosts. */
  async lobby(game: string, devices: number, { options = {}, pace = 'none' } = {}) {
    const host = await this.phone().host(game);
    await host.table.edit({ type: 'options', options });
    await host.table.edit({ type: 'pace', pace });
    while (this.phones.length < devices) await this.join();
    await this.wait();
    return [...this.phones];
  }

  async match(game: string, devices: number, settings = {}) {
    const phones = await this.lobby(game, devices, settings);
    await this.start();
    return phones;
  }

  async start() {
    const refusal = await this.phones[0].table.start();
    if (refusal) throw new Error(`The match did not start: ${refusal.code}`);
    await this.wait();
  }

  /** The move that a phone's player would make now, if they owe one. */
  nextMove({ match, state }: Phone) {
    const seat = match?.phase === 'playing' ? match.queue[0] : undefined;
    if (seat === undefined) return undefined;
    const { view } = match.sights.find(({ viewer }) => viewer === seat);
    return { seat, move: state.kit.bot(view, 'easy', this.chance, match.seats[seat].notes) };
  }

  /** Has the phones make their moves until the test holds. */
  async play(done: () => unknown, phones = this.phones) {
    const owing = () =>
      phones.find((phone) => phone.awake && phone.match?.phase === 'playing' && phone.match.queue.length > 0);
    while (!done()) {
      await this.until(() => done() || owing());
      const phone = owing();
      if (!phone || done()) continue;
      const { seat, move } = this.nextMove(phone);
      const refusal = await phone.table.play(seat, move);
      if (refusal) throw new Error(`${phone.name}'s move was refused: ${refusal.code}`);
    }
  }

  async playOut(phones = this.phones) {
    await this.play(() => phones.every(({ match }) => ['over', 'halted'].includes(match?.phase)), phones);
  }
}
