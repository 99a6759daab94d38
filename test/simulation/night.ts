import { shelf } from '../../src/games/shelf';
import { World } from '../table/support/world';
import { Faults } from './faults';
import { switchUnderFaults } from './next-game';
import { Watchdog } from './watchdog';

/** A game's golden playthrough is short, so its options make a short match. */
const goldens = import.meta.glob('../../src/games/*/golden.json', { eager: true, import: 'default' });

const GAMES = [
  ...shelf.map(({ id }) => ({ id, options: goldens[`../../src/games/${id}/golden.json`]?.options ?? {} })),
  { id: 'tally', options: { rounds: 6 } },
].filter(({ id }) => id === (process.env.PARLOUR_GAME ?? id));

const MINUTE = 60_000;

/** What the people at the table do unprompted: they move, agree to elections, and in the end give up on the lost. */
class People {
  private readonly busy = new WeakSet();
  lost;

  constructor(private readonly world: World) {}

  get due() {
    return this.world.phones.find((phone) => phone.awake && !this.busy.has(phone.table) && this.urge(phone));
  }

  act(phone) {
    const { table } = phone;
    this.busy.add(table);
    // A race always asks again, so people who took no time over it would stop the clock.
    const racing = phone.match?.seats.some(({ prompt }) => prompt?.race);
    void this.urge(phone)().then((refusal) =>
      phone.page.after(refusal || racing ? 500 : 0, () => this.busy.delete(table)),
    );
  }

  private urge(phone) {
    const { table, state, match } = phone;
    if (state.vacancy?.asksConsent) return () => table.consent();
    if (match?.phase === 'playing' && match.queue.length > 0) {
      return () => {
        const { seat, move } = this.world.nextMove(phone);
        return table.play(seat, move);
      };
    }
    const open = state.hosting && this.lost && ['playing', 'shuffling'].includes(match?.phase);
    const seat = open
      ? match.seats.findIndex(({ device, control }) => device === this.lost.state.me && control === 'player')
      : -1;
    return seat >= 0 ? () => table.cover(seat) : undefined;
  }

  /** Lets them play until the test holds or the time is up. */
  async play(done, milliseconds) {
    const { time } = this.world;
    const end = time.now + milliseconds;
    while ((await time.runUntil(() => done() || this.due, end - time.now)) && !done()) this.act(this.due);
  }
}

async function setTable(world: World, { id, options }) {
  const { chance } = world;
  const { minSeats, maxSeats } = world.kits.get(id).about;
  const players = 2 + chance.random(Math.min(maxSeats, Math.max(minSeats, 5)) - 1);
  const seatless = chance.random(6) === 0;
  const host = await world.phone().host(id, seatless ? { name: '' } : {});
  await host.table.edit({ type: 'options', options });
  await host.table.edit({ type: 'pace', pace: chance.pick(['none', 'none', 'quick', 'days']) });
  while (host.state.lobby.people.length < players) await world.join();
  if (chance.random(3) === 0) await world.join({ watch: true });
}

/** Plays one match under faults that stop after a while. Everything about it follows from the seed. */
export async function simulateNight(seed: number) {
  const game = GAMES[seed % GAMES.length];
  const world = new World(seed);
  const { chance, phones } = world;
  await setTable(world, game);
  const watchdog = new Watchdog(world);
  await world.phones[0].table.start();
  await world.until(() => phones.every(({ match }) => match));
  const faults = new Faults(world);
  const people = new People(world);

  try {
    for (let strikes = 2 + chance.random(8); strikes > 0; strikes--) {
      const entries = () => Math.max(...phones.map(({ match }) => match.entries));
      const until = entries() + chance.random(25);
      await people.play(() => entries() >= until, chance.random(20_000));
      faults.strike();
      // Nobody moves for a while, or a match would be over before any fault could tell.
      await world.wait(chance.pick([0, 0, 5000, 14_000]));
    }
    await faults.stop();

    // Where the rest have the votes to go on, one device may never come back.
    const players = new Set(phones[0].ledger.start.seats.flatMap(({ device }) => device ?? []));
    const substituted = phones.some(({ match }) =>
      match.changes.some(({ kind }) => ['substitute', 'join'].includes(kind)),
    );
    if (players.size >= 3 && !substituted && chance.random(3) === 0) {
      people.lost = phones.find(({ state }) => state.hosting) ?? phones[0];
      faults.story.push(`${people.lost.name} is lost`);
      people.lost.crash();
    }
    const survivors = phones.filter((phone) => phone !== people.lost);
    const agreed = () =>
      survivors.every(({ match }) => match.phase === 'over' && match.head === survivors[0].match.head);
    await people.play(agreed, 30 * MINUTE);
    await world.wait(100);
    await watchdog.checkEnd(survivors);
    const report = {
      terms: survivors[0].ledger.terms.length,
      undone: survivors.some(({ match }) => match.undone.length > 0),
    };
    // Between matches there is no election, so a table that has lost a device may have no host left.
    if (!people.lost && chance.random(3) === 0)
      await switchUnderFaults(
        world,
        faults,
        phones,
        shelf.map(({ id }) => id),
      );
    return report;
  } catch (error) {
    const states = phones.map(({ name, state: { hosting, connection, match, lobby } }) =>
      JSON.stringify([
        name,
        hosting,
        connection,
        lobby.reign,
        lobby.game,
        match?.phase,
        match?.entries,
        match?.verdict.problem,
      ]),
    );
    error.message = [`Seed ${seed} (${game.id}): ${error.message}`, ...faults.story, ...states].join('\n');
    throw error;
  }
}
