import type { Component } from 'svelte';
import type { BoardProps, HeldProps } from '../widgets/board';
import { loadPart } from './load';

// Apart from `load.ts`, so that the command line never bundles a component.
const boards = import.meta.glob<Component<BoardProps>>('./*/Board.svelte', { import: 'default' });
const helds = import.meta.glob<Component<HeldProps>>('./*/Held.svelte', { import: 'default' });

export function loadBoard(id: string): Promise<Component<BoardProps>> {
  return loadPart(boards, id);
}

/** Only a game that draws its own cards has one. */
export async function loadHeld(id: string): Promise<Component<HeldProps> | undefined> {
  return helds[`./${id}/Held.svelte`]?.();
}
