import { untrack } from 'svelte';
import { preferences } from '../app/preferences.svelte';
import type { Room } from '../table/room.svelte';
import type { MatchView } from './match-view.svelte';

const SHORTEST_LOOK = 2000;

/** Holds the result back until the last trick or reveal has been seen, and has the replay stored meanwhile. */
export class Finale {
  stage: 'waiting' | 'shown' | 'dismissed' = $state('waiting');

  constructor(room: Room, shown: MatchView) {
    const over = $derived(shown.match.phase === 'over');
    const endedId = $derived(over || shown.match.phase === 'abandoned' ? shown.match.id : undefined);
    let sawPlay = false;

    $effect(() => {
      const id = endedId;
      // If this fails, the replay is made when it is first opened.
      if (id) void import('../replay/keep').then(({ keepReplay }) => keepReplay(id)).catch(() => undefined);
    });

    $effect(() => {
      sawPlay ||= !over;
      if (!over) return;
      const look = untrack(
        () => Math.max(SHORTEST_LOOK, room.state.kit.rules.linger?.(shown.events) ?? 0) * preferences.tempo,
      );
      const timer = setTimeout(() => (this.stage = 'shown'), sawPlay ? look : 0);
      return () => clearTimeout(timer);
    });
  }
}
