import { router } from '../app/router.svelte';
import { links } from '../app/routes';
import { tableLeft } from './memory';

/** The practice is at the table with this code, so it needs no route of its own in the home screen's script. */
export const PRACTICE_CODE = 'PRACT1CE';

export const isPractice = ({ code }: { code: string }): boolean => code === PRACTICE_CODE;

let requested: string | undefined;

/** Goes to a new practice. `from` is the code of a table to come back to. */
export function requestPractice(game: string, from = ''): void {
  requested = game;
  tableLeft.write(from);
  router.go(links.table(PRACTICE_CODE));
}

/** Nothing after a reload, when the stored practice goes on. */
export function takeRequest(): string | undefined {
  const game = requested;
  requested = undefined;
  return game;
}
