import { sameName } from '../../equipment/film-names';
import type { Chain } from './shapes';

/** The part of `Drafts` that is needed here. */
interface Store {
  get(name: string): string;
  set(name: string, text: string): void;
}

/** A chain being built from one actor towards another. It lives in the drafts, so that it outlasts a reload. */
export class ChainDraft {
  /** The draft of the name being typed. */
  readonly field: string;

  constructor(
    private readonly store: Store,
    private readonly name: string,
    private readonly start: string,
    readonly goal: string,
  ) {
    this.field = `${name}-next`;
  }

  get chain(): Chain {
    return [this.start, ...this.store.get(this.name).split('\n').filter(Boolean)];
  }

  get last(): string {
    return this.chain.at(-1) ?? this.start;
  }

  get wantsFilm(): boolean {
    return this.chain.length % 2 === 1;
  }

  get complete(): boolean {
    return this.wantsFilm && sameName(this.last, this.goal);
  }

  /** Takes one tidied line. */
  add(name: string): void {
    this.keep([...this.chain, name], '');
  }

  /** Puts the last name back in the field, to be mended. */
  undo(): void {
    if (this.chain.length > 1) this.keep(this.chain.slice(0, -1), this.last);
  }

  private keep(chain: Chain, typed: string): void {
    this.store.set(this.name, chain.slice(1).join('\n'));
    this.store.set(this.field, typed);
  }
}
