import { openStore, type Trouble } from '../../store';

class DeviceStorage {
  /** Why things are not being saved, until that is mended or the player dismisses the notice. */
  trouble: Trouble | undefined = $state();
  readonly store = openStore((trouble) => (this.trouble = trouble));
}

export const storage = new DeviceStorage();
