import type { Component } from 'svelte';
import type { GameText } from '../../engine/text';
import { loadBoard } from '../../games/boards';
import type { TableSession } from '../../session/state';
import type { BoardProps } from '../../widgets/board';
import { loadText } from '../text/game';
import { isAdmitted, type AdmittedState } from './room.svelte';
import type { TableView } from './table-view.svelte';

export interface Scene {
  session: TableSession;
  state: AdmittedState;
  text: GameText;
  Board: Component<BoardProps>;
}

/** Pairs a table's state with its game's words and board. While those of the next game load, the last pair stays. */
export class Staging {
  private loaded = $state.raw<{ game: string } & Pick<Scene, 'text' | 'Board'>>();
  private failure = $state<string>();
  private last: Scene | undefined;

  private readonly game = $derived.by(() => this.table()?.state.kit?.about.id);
  readonly failed = $derived(this.game !== undefined && this.failure === this.game);

  /** It outlasts its session, since a screen that is closing may still read it. */
  readonly scene = $derived.by(() => {
    const [table, loaded] = [this.table(), this.loaded];
    if (!table) return this.last;
    const { session, state } = table;
    if (!isAdmitted(state) || state.lobby.game !== loaded?.game) return this.last;
    // A latecomer goes on waiting at the door until the match has come.
    if (this.last?.session !== session && state.lobby.match && !state.match) return this.last;
    return (this.last = { session, state, text: loaded.text, Board: loaded.Board });
  });

  constructor(private readonly table: () => TableView | undefined) {
    $effect(() => {
      if (this.game) void this.load(this.game);
    });
  }

  private async load(game: string): Promise<void> {
    try {
      const [text, Board] = await Promise.all([loadText(game), loadBoard(game)]);
      if (game === this.game) [this.loaded, this.failure] = [{ game, text, Board }, undefined];
    } catch {
      this.failure = game;
    }
  }
}
