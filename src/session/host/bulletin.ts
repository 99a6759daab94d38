import type { Channel } from '../link/channel';
import type { Presence } from '../state';
import type { Clocks } from './clocks';
import type { Visitors } from './visitors';

type Presences = Record<string, Presence>;

/** Running clocks keep their deadlines, so this stays the same from one second to the next. */
const gistOf = (clocks: Clocks | undefined): string =>
  JSON.stringify([
    clocks?.countdowns.map(({ seat, question }) => [seat, question]) ?? [],
    [...(clocks?.deadlines ?? [])],
  ]);

/** Tells the guests who is here and how the clocks stand, whenever either changes. */
export class Bulletin {
  private told = { presence: '', clocks: gistOf(undefined) };

  constructor(private readonly visitors: Visitors) {}

  isBehind(presence: Presences, clocks: Clocks | undefined): boolean {
    return JSON.stringify(presence) !== this.told.presence || gistOf(clocks) !== this.told.clocks;
  }

  tell(presence: Presences, clocks: Clocks | undefined): void {
    const told = { presence: JSON.stringify(presence), clocks: gistOf(clocks) };
    if (told.presence !== this.told.presence) this.visitors.broadcast({ type: 'presence', presence });
    if (told.clocks !== this.told.clocks)
      for (const { channel } of this.visitors.all) this.tellClocks(channel, clocks);
    this.told = told;
  }

  tellClocks(channel: Channel, clocks: Clocks | undefined): void {
    channel.send({ type: 'clocks', countdowns: clocks?.countdowns ?? [], running: clocks?.running ?? false });
  }
}
