import { at, range } from '../../engine/lists';
import type { Drafts } from '../../widgets/drafts.svelte';
import { WORD_LENGTH } from './crashes';

interface Source {
  drafts: Drafts;
  /** Names the question, and so its draft. */
  name: string;
  size: number;
}

const isShort = ({ length }: string): boolean => length < WORD_LENGTH;

/** The words of a target or salvo while they are being typed. */
export class Entry {
  private cursor = $state.raw<{ name: string; slot: number; replacing: boolean }>();

  constructor(private readonly source: () => Source) {}

  get words(): string[] {
    const { drafts, name, size } = this.source();
    const typed = drafts.get(name).split(',');
    return range(size).map((slot) => typed[slot] ?? '');
  }

  get missing(): number {
    return this.words.filter(isShort).length;
  }

  /** The word that the next letter goes into. */
  get slot(): number {
    if (this.cursor?.name === this.source().name) return this.cursor.slot;
    return this.missing > 0 ? this.words.findIndex(isShort) : this.words.length - 1;
  }

  /** The place in that word, if there is room. Typing over a whole word that was tapped starts it afresh. */
  get place(): number | undefined {
    const word = at(this.words, this.slot);
    if (isShort(word)) return word.length;
    return this.cursor?.name === this.source().name && this.cursor.replacing ? 0 : undefined;
  }

  select(slot: number, replacing = true): void {
    this.cursor = { name: this.source().name, slot, replacing };
  }

  type(letter: string): void {
    const { slot, place } = this;
    if (place === undefined) return;
    const words = this.words.with(slot, at(this.words, slot).slice(0, place) + letter);
    this.write(words);
    const onward = range(words.length).map((step) => (slot + step) % words.length);
    this.select(onward.find((next) => isShort(at(words, next))) ?? slot, false);
  }

  erase(): void {
    const slot = at(this.words, this.slot) ? this.slot : Math.max(0, this.slot - 1);
    this.write(this.words.with(slot, at(this.words, slot).slice(0, -1)));
    this.select(slot, false);
  }

  /** Completes the entry, or once it is complete, changes the word at the cursor. */
  fill(anyWord: () => string): void {
    const { words, missing, slot } = this;
    this.write(words.map((word, index) => ((missing ? isShort(word) : index === slot) ? anyWord() : word)));
  }

  private write(words: string[]): void {
    const { drafts, name } = this.source();
    drafts.set(name, words.join(','));
  }
}
