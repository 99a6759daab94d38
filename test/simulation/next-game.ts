import { expect } from 'vitest';
import type { Phone } from '../table/support/phone';
import type { World } from '../table/support/world';
import type { Faults } from './faults';

/** After a match, whoever thinks that they host switches games between faults. All must end in one lobby. */
export async function switchUnderFaults(world: World, faults: Faults, phones: Phone[], games: string[]) {
  const { chance } = world;
  const played = phones[0].match.id;
  const { evening } = phones[0].state;
  faults.resume();
  for (let strikes = 1 + chance.random(3); strikes > 0; strikes--) {
    faults.strike(['sleep', 'crash', 'reload', 'partition', 'broker', 'act']);
    await world.wait(chance.pick([0, 300, 5000]));
    for (const phone of phones.filter(({ awake, state }) => awake && state.hosting)) {
      const game = chance.pick(games);
      faults.story.push(`${phone.name} switches to ${game}`);
      void phone.table.switchGame(game);
    }
    await world.wait(chance.pick([0, 300]));
  }
  await faults.stop();

  const place = ({ state: { lobby, connection } }: Phone) =>
    JSON.stringify([lobby.host, lobby.game, lobby.match, connection.status]);
  await world.until(
    () =>
      phones.every(
        (phone) => phone.state.connection.status === 'online' && place(phone) === place(phones[0]),
      ),
    300_000,
  );
  for (const { state, name } of phones) {
    expect(state.kit.about.id, name).toBe(state.lobby.game);
    expect([played, undefined], name).toContain(state.lobby.match);
    expect(state.evening, name).toEqual(evening);
  }
}
