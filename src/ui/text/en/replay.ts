import { isolate } from '../isolate';
import { happenings } from './happenings';

export const replayText = {
  title: 'Replay',
  loading: 'Setting up the replay',
  viewpoint: {
    label: 'Point of view',
    watcher: 'As a watcher',
    open: 'All cards up',
    seat: (name: string): string => `As ${isolate(name)}`,
  },
  nothingHidden: 'Nothing to turn up just now.',
  previous: 'Step back',
  next: 'Step forward',
  play: 'Play',
  pause: 'Pause',
  again: 'Play from the start',
  position: 'Position in the match',
  place: (step: number, last: number): string => `${step} / ${last}`,
  placeInWords: (step: number, last: number): string => `Step ${step} of ${last}`,
  speed: (speed: number): string => `${speed}×`,
  speedLabel: (speed: number): string => `Speed: ${speed}×`,
  moves: 'Every move',
  noMoves: 'No moves are stored for this match.',
  move(name: string, move: string): string {
    const happening = happenings.get(move);
    return happening ? `${name} ${happening}.` : `${name}: ${move}`;
  },
  wrote: (name: string): string => `${name} writes something in secret.`,
  noPlaying: 'This is a replay, so no move can be made.',
  begins: 'The match begins.',
  goesOn: 'Play goes on.',
  boardFailed: 'The board can’t show this step, so here are the moves.',
  unavailable: {
    missing:
      'This match can’t be shown on its board: no replay was saved, and this version can’t make one from its record. Here are its moves.',
    damaged: 'This match’s replay is damaged, and this version can’t make it again. Here are its moves.',
    newer: 'This replay needs a newer version of Parlour. Here are its moves.',
    unfinished: 'A match can be replayed once it has ended.',
  },
  notFound: { title: 'Match not found', advice: 'It isn’t saved on this device.' },
};
