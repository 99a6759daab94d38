import { openStore, type Trouble } from '../../store';

class DeviceStorage {
  /** Why things are not being saved, until that is mended or the player dismisses the notice. */
  trouble: Trouble | undefined = $state();
  /** The same, whether or not the notice was dismissed. */
  failing: Trouble | undefined;
  readonly store = openStore((trouble) => (this.trouble = this.failing = trouble));
}

export const storage = new DeviceStorage();
