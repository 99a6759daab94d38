import type { HouseGame } from '../../session/house/schemas';
import type { NewTable } from '../../session/open';
import { preferences } from '../app/preferences.svelte';
import { router } from '../app/router.svelte';
import { links } from '../app/routes';
import { withText } from '../text/chosen';

/** Takes a tap on Host or Play on this device to a new table, by way of a name if none is known. */
export class Launcher {
  status: 'idle' | 'naming' | 'opening' | 'failed' = $state('idle');
  private wish: Omit<NewTable, 'name'> = { game: '', online: false };

  request(game: string, online: boolean, house?: HouseGame): void {
    this.wish = { game, online, house };
    if (preferences.values.name) void this.launch(preferences.values.name);
    else this.status = 'naming';
  }

  async launch(name: string): Promise<void> {
    preferences.change({ name });
    await this.follow(this.open(name));
  }

  /** Waits for a table to open, and shows if it fails to. */
  async follow(opening: Promise<void>): Promise<void> {
    this.status = 'opening';
    await opening.catch((error: unknown) => this.fail(error));
  }

  fail(error: unknown): void {
    reportError(error);
    this.status = 'failed';
  }

  private async open(name: string): Promise<void> {
    const { openNewTable } = await withText((code) => code.newTable());
    router.go(links.table(await openNewTable({ ...this.wish, name })));
  }
}
