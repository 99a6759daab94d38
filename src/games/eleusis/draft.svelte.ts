import type { Drafts } from '../../widgets/drafts.svelte';
import type { Deck, Scale } from './cards';
import type { Grade } from './catalogue';
import { freeNote, lawNote, type Clause, type Law } from './law';
import { tidy } from './notation';
import { LENGTHS, type Terms, type View } from './shapes';
import { suitsDeck, type Condition, type Demand } from './vocabulary';

export const WAYS = ['pick', 'build', 'write'] as const;
export type Way = (typeof WAYS)[number];

export interface ClauseDraft {
  first: Demand;
  join: 'none' | Clause['join'];
  second: Demand;
}

function clauseOf({ first, join, second }: ClauseDraft): Clause {
  return join === 'none' ? { first, join: 'and', second: null } : { first, join, second };
}

/** A rule that Deus is still making. Each way of making one keeps its work while another is tried. */
export class Draft {
  way = $state<Way>('pick');
  grade = $state<Grade>('easy');
  picked = $state.raw<Law>();
  when = $state<Condition | 'always'>('always');
  main = $state<ClauseDraft>({ first: 'other-colour', join: 'none', second: 'higher' });
  otherwise = $state<ClauseDraft>({ first: 'even', join: 'none', second: 'lower' });

  deck = $state<Deck>('standard');
  wilds = $state(false);
  scale = $state<Scale>('plain');

  /** The names of what is typed, which is kept in `drafts` and so outlasts a reload. */
  readonly fields: Record<'written' | 'remark', string>;

  constructor(
    { fixedDeck, deus }: View,
    private readonly drafts: Drafts,
  ) {
    this.deck = fixedDeck ?? 'standard';
    this.fields = { written: `rule-${deus}`, remark: `remark-${deus}` };
    if (this.written) this.way = 'write';
  }

  private get written(): string {
    return tidy(this.drafts.get(this.fields.written));
  }

  private get remark(): string {
    return tidy(this.drafts.get(this.fields.remark));
  }

  get tooLong(): boolean {
    return (
      this.remark.length > LENGTHS.remark || (this.way === 'write' && this.written.length > LENGTHS.rule)
    );
  }

  get terms(): Terms {
    return { deck: this.deck, wilds: this.wilds, scale: this.scale, remark: this.remark };
  }

  get law(): Law | undefined {
    if (this.way !== 'build') return this.way === 'pick' ? this.picked : undefined;
    const clause = clauseOf(this.main);
    if (this.when === 'always') return { exception: null, usual: clause };
    return { exception: { when: this.when, clause }, usual: clauseOf(this.otherwise) };
  }

  /** The text of the note, once there is a rule. */
  get note(): string | undefined {
    if (this.law) return lawNote(this.law);
    return this.way === 'write' && this.written ? freeNote(this.written) : undefined;
  }

  forget(): void {
    for (const name of Object.values(this.fields)) this.drafts.clear(name);
  }

  /** Words that meant something only in the other deck give way to one that both have. */
  useDeck(deck: Deck): void {
    this.deck = deck;
    if (this.when !== 'always' && !suitsDeck(this.when, deck)) this.when = 'live';
    for (const clause of [this.main, this.otherwise]) {
      if (!suitsDeck(clause.first, deck)) clause.first = 'live';
      if (!suitsDeck(clause.second, deck)) clause.second = 'live';
    }
  }
}
