import { hash } from '../../../src/crypto/hash';
import { identityFrom } from '../../../src/crypto/identity';
import { solve, type Puzzle } from '../../../src/session/bots/puzzle';
import { hostTable, joinTable, resumeTable } from '../../../src/session/open';
import type { Device } from '../../../src/session/ports';
import type { Table } from '../../../src/session/table';
import { MemoryStore } from './store';
import { Page } from './time';
import type { World } from './world';

// Deriving keys is slow, and the same few names come to every table.
const identities = new Map();

export function identityOf(name: string) {
  if (!identities.has(name)) identities.set(name, identityFrom(hash('test identity', name)));
  return identities.get(name);
}

/** One device, running the real session code. */
export class Phone {
  store = new MemoryStore();
  page: Page;
  table: Table;
  device: Device;
  /** How wrong its clock is. */
  clockError = 0;
  /** How long a write takes. A crash meanwhile loses the write. */
  writeTime = () => 0;
  /** Its bots' worker: how long that thinks, what it answers, and hooks on what it is asked. */
  worker = {
    time: 0,
    answer: (puzzle: Puzzle, kit): unknown => solve(kit.bot, puzzle),
    onStart: (_fail: () => void) => {},
    onPuzzle: (_puzzle: Puzzle) => {},
  };
  onStored = (_key: string, _value) => {};

  constructor(
    private readonly world: World,
    readonly name: string,
  ) {}

  get state() {
    return this.table.state;
  }

  get match() {
    return this.state.match;
  }

  get ledger() {
    return this.table.room.copy?.ledger;
  }

  get awake() {
    return !this.page.asleep && !this.page.dead;
  }

  /** The id of the first person on this device. */
  get person() {
    return this.state.lobby.people.find(({ device }) => device === this.state.me).id;
  }

  async host(game: string, { online = true, name = this.name } = {}) {
    this.table = await hostTable(await this.boot(), { game, name, online });
    return this;
  }

  async join(code: string, { watch = false, name = this.name, screen = false } = {}) {
    this.table = await joinTable(await this.boot(), { code }, { name, watch, screen });
    return this;
  }

  /** The page goes with no word to anyone. */
  crash() {
    this.page.dead = true;
    this.world.network.lose(this.page);
  }

  async restart(code = this.state.code) {
    this.table = await resumeTable(await this.boot(), code);
  }

  async reload() {
    await this.table.close();
    await this.restart();
  }

  sleep() {
    this.page.asleep = true;
  }

  wake() {
    this.page.wake();
    this.page.run(() => this.table.wake());
  }

  async boot() {
    const { world, store, name } = this;
    const page = (this.page = new Page(world.time));
    const write = async (records) => {
      const copied = structuredClone(records);
      const wait = this.writeTime();
      if (wait > 0) await new Promise<void>((resolve) => page.after(wait, resolve));
      for (const [key, value] of page.dead ? [] : copied) {
        if (value === undefined) store.records.delete(key);
        else store.records.set(key, value);
        this.onStored(key, value);
      }
    };
    this.device = {
      identity: await identityOf(name),
      store: Object.assign(Object.create(store), { write }),
      clock: { now: () => world.time.now + this.clockError, after: (wait, call) => page.after(wait, call) },
      connect: async () => world.network.transport({ name, page }),
      loadKit: async (game) => world.kits.get(game),
      startWorker: (onAnswer, onFailure) => this.startWorker(page, onAnswer, onFailure),
      tempo: () => world.tempo,
    };
    return this.device;
  }

  private startWorker(page: Page, onAnswer: (answer: unknown) => void, onFailure: () => void) {
    const { worker } = this;
    let closed = false;
    worker.onStart(() => page.run(() => closed || onFailure()));
    const send = (puzzle: Puzzle) => {
      worker.onPuzzle(puzzle);
      page.after(worker.time, async () => {
        const kit = await this.device.loadKit(puzzle.game);
        if (!closed) onAnswer(worker.answer(puzzle, kit));
      });
    };
    return { send, close: () => (closed = true) };
  }
}
