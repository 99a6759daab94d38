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
    this.status = 'opening';
    try {
      const { openNewTable } = await withText(() => import('../table/new-table'));
      router.go(links.table(await openNewTable({ ...this.wish, name })));
    } catch (error) {
      reportError(error);
      this.status = 'failed';
    }
  }
}
