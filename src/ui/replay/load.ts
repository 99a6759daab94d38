import type { Component } from 'svelte';
import type { Reel } from '../../engine/reel/reel';
import type { GameText } from '../../engine/text';
import { loadBoard, loadHeld } from '../../games/boards';
import { loadText } from '../text/game';
import { findGame } from '../../games/shelf';
import { loadAccount, loadSummary } from '../../session/history';
import type { Account, MatchSummary } from '../../session/records';
import { openReel } from '../../session/reels';
import type { BoardProps, HeldProps } from '../../widgets/board';
import type { replayText } from '../text';
import { inSlices } from './breathe';
import { archive, inTurn } from './keep';

/** All that is needed to show a match on its board. */
export interface Showing {
  match: MatchSummary;
  reel: Reel;
  text: GameText;
  Board: Component<BoardProps>;
  Held: Component<HeldProps> | undefined;
}

export interface NoShowing {
  match: MatchSummary;
  why: keyof typeof replayText.unavailable;
  moves: Account['moves'];
}

/** Gives nothing for a match that is not stored. */
export async function loadShowing(id: string): Promise<Showing | NoShowing | undefined> {
  const match = await loadSummary(archive.store, id);
  if (!match) return undefined;
  const { game, status } = match;
  if (status === 'unfinished') return { match, why: status, moves: [] };
  const reel = findGame(game) ? await inTurn(() => openReel(archive, id, inSlices())) : 'newer';
  if (typeof reel === 'string') {
    return { match, why: reel, moves: (await loadAccount(archive.store, id))?.moves ?? [] };
  }
  const [text, Board, Held] = await Promise.all([loadText(game), loadBoard(game), loadHeld(game)]);
  return { match, reel, text, Board, Held };
}
