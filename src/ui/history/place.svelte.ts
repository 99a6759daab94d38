import type { MatchListing } from '../../session/keeping/index-keys';
import { router } from '../app/router.svelte';
import type { Route } from '../app/routes';
import type { Query } from './search';

/** What the list was showing, so that a look at one match does not lose it. */
export interface Place {
  query: Query;
  counts: Record<MatchListing, number>;
  scrolled: number;
}

const WITHIN_HISTORY: Route['screen'][] = ['history', 'match', 'replay', 'fairness'];

const isWithinHistory = (): boolean => WITHIN_HISTORY.includes(router.route.screen);

let kept: Place | undefined;

export const keptPlace = (): Place | undefined => kept;

export function keepPlace(place: Place): void {
  // Teardown sees the state as it was before the change that caused it, so the route is read afterwards.
  queueMicrotask(() => (kept = isWithinHistory() ? place : undefined));
}

$effect.root(() => {
  $effect(() => {
    if (!isWithinHistory()) kept = undefined;
  });
});
