import type { Channel } from '../link/channel';
import type { Presence } from '../state';
import type { Clocks } from './clocks';
import type { Referee } from './referee';
import type { Visitors } from './visitors';

type Presences = Record<string, Presence>;

/** Running clocks keep their deadlines, so this stays the same from one second to the next. */
const clocksGist = (clocks: Clocks | undefined): string =>
  JSON.stringify([
    clocks?.countdowns.map(({ seat, question }) => [seat, question]) ?? [],
    [...(clocks?.deadlines ?? [])],
  ]);

const gistOf = (referee: Referee | undefined): string =>
  clocksGist(referee?.clocks) + clocksGist(referee?.chair.clock);

/** Tells the guests who is here and how the clocks stand, whenever either changes. */
export class Bulletin {
  private told = { presence: '', clocks: gistOf(undefined) };

  constructor(private readonly visitors: Visitors) {}

  isBehind(presence: Presences, referee: Referee | undefined): boolean {
    return JSON.stringify(presence) !== this.told.presence || gistOf(referee) !== this.told.clocks;
  }

  tell(presence: Presences, referee: Referee | undefined): void {
    const told = { presence: JSON.stringify(presence), clocks: gistOf(referee) };
    if (told.presence !== this.told.presence) this.visitors.broadcast({ type: 'presence', presence });
    if (told.clocks !== this.told.clocks)
      for (const { channel } of this.visitors.all) this.tellClocks(channel, referee);
    this.told = told;
  }

  tellClocks(channel: Channel, referee: Referee | undefined): void {
    const { clocks, chair } = referee ?? {};
    const countdown = chair?.clock.countdowns[0];
    const motion = countdown && { countdown, running: chair.clock.running };
    channel.send({
      type: 'clocks',
      countdowns: clocks?.countdowns ?? [],
      running: clocks?.running ?? false,
      motion,
    });
  }
}
