import { range } from '../../engine/lists';
import { ALPHABET } from '../../equipment/words';
import { WORD_LENGTH } from './crashes';
import type { Shot } from './shapes';

export type Mark = 'open' | 'out' | 'sure';

/**
 * The letter grid: what a player has worked out about each place of the other's target. As text it is a group of
 * letters for each place, with those ruled out in lower case and a certain one in upper case.
 */
export class Marks {
  private readonly groups: string[];

  constructor(
    text: string,
    private readonly clues: readonly Shot[],
  ) {
    this.groups = range(WORD_LENGTH).map((place) => text.split(',')[place] ?? '');
  }

  sure(place: number): string | undefined {
    return /[A-Z]/.exec(this.groups[place] ?? '')?.[0].toLowerCase();
  }

  /** A reply of 0 rules out its letters unasked. */
  at(place: number, letter: string): Mark {
    if (this.sure(place) === letter) return 'sure';
    const missed = this.clues.some(({ word, crashes }) => crashes === 0 && word[place] === letter);
    return missed || this.groups[place]?.includes(letter) ? 'out' : 'open';
  }

  /** As `at`, but a certain letter also rules out the rest of its place. */
  implied(place: number, letter: string): Mark {
    return (this.sure(place) ?? letter) === letter ? this.at(place, letter) : 'out';
  }

  possible(place: number): string[] {
    return ALPHABET.filter((letter) => this.implied(place, letter) !== 'out');
  }

  /** The grid's text after a tap, which goes from open to out to sure and round again. */
  tapped(place: number, letter: string): string {
    const group = this.groups[place] ?? '';
    const unsure = group.replace(/[A-Z]/, '');
    const next: Record<Mark, string> = {
      open: group + letter,
      out: unsure.replace(letter, '') + letter.toUpperCase(),
      sure: unsure,
    };
    return this.groups.with(place, next[this.at(place, letter)]).join(',');
  }
}
