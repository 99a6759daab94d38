import type { Component } from 'svelte';
import type { BoardProps } from '../widgets/board';
import { loadPart } from './load';

// Apart from `load.ts`, so that the command line never bundles a component.
const boards = import.meta.glob<Component<BoardProps>>('./*/Board.svelte', { import: 'default' });

export function loadBoard(id: string): Promise<Component<BoardProps>> {
  return loadPart(boards, id);
}
