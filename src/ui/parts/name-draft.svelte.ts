import { cleanName } from '../../session/names';

/** A name that is being typed. It is only called missing after an attempt to use it. */
export class NameDraft {
  text = $state('');
  private tried = $state(false);
  readonly missing = $derived(this.tried && !cleanName(this.text));

  constructor(initial: string) {
    this.text = initial;
  }

  /** The name, or an empty string if there is none. */
  take(): string {
    this.tried = true;
    return cleanName(this.text);
  }
}
