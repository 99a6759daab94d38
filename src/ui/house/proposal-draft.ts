import * as v from 'valibot';
import {
  badOption,
  optionValuesSchema,
  type OptionFields,
  type OptionValue,
  type OptionValues,
} from '../../engine/options';
import { Drafts } from '../../widgets/drafts.svelte';

const changesSchema = v.pipe(v.string(), v.parseJson(), optionValuesSchema);

/** A proposal being written. It is kept until it is accepted, so that a veto or a reload loses no work. */
export class ProposalDraft {
  private readonly drafts: Drafts;

  constructor(
    game: string,
    private readonly fields: OptionFields,
  ) {
    this.drafts = new Drafts('house', game);
  }

  get name(): string {
    return this.drafts.get('name');
  }

  set name(name: string) {
    this.drafts.set('name', name);
  }

  /** The options that the proposer has set. The rest follow the lobby's. */
  get changes(): OptionValues {
    const parsed = v.safeParse(changesSchema, this.drafts.get('options'));
    return parsed.success && badOption(this.fields, parsed.output) === undefined ? parsed.output : {};
  }

  change(name: string, value: OptionValue): void {
    this.drafts.set('options', JSON.stringify({ ...this.changes, [name]: value }));
  }

  clear(): void {
    this.drafts.clear('name');
    this.drafts.clear('options');
  }
}
