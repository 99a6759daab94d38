import { shareMatch, type Keepsake } from './match-files';

/** One file is made at a time, so that a second tap does not save a second copy. */
export class Sharing {
  busy = $state(false);
  failed = $state(false);

  async share(id: string, kind: Keepsake): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.failed = !(await shareMatch(id, kind));
    this.busy = false;
  }
}
