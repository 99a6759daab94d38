import { timeLeft } from '../durations';
import { isolate } from '../isolate';
import { listNames } from './names';

export const playText = {
  menu: 'Menu',
  rules: 'Rules',
  yourTurn: 'Your turn',
  status: {
    shuffling: 'Shuffling…',
    starting: 'Getting ready…',
    paused: 'Paused',
    reconnecting: 'Reconnecting to the host…',
    over: 'Match over',
    stopped: 'Match stopped',
    between: 'One moment…',
    turnOf: (name: string): string => `${isolate(name)}’s turn`,
    addressed: (name: string, line: string): string => `${isolate(name)}: ${line}`,
    waitingForAbsent: (name: string): string => `Waiting for ${isolate(name)} to reconnect`,
    waiting: (names: string[]): string =>
      `Waiting for ${names.length > 2 ? `${names.length} players` : listNames(names)}`,
  },
  countdown: (seconds: number): string => timeLeft(seconds, 'days'),
  timeLeft: 'Time left',
  boardFailed: {
    advice: 'The board couldn’t be drawn. The match is safe, and moves can also be typed in the chat.',
    retry: 'Try again',
  },
  curtain: {
    passTo: (name: string): string => `Pass to ${isolate(name)}`,
    passBack: 'Done, pass it back',
    outOfTurn: 'They have something that they can do out of turn.',
    advice: 'Everyone else, look away.',
    unveil: (name: string): string => `I’m ${isolate(name)}`,
  },
  interruptions: {
    paused: { title: 'Paused', advice: 'The clocks are stopped until the host carries on.' },
    vacancy: {
      title: 'A player has resigned',
      advice: 'Play is paused so that a watcher can offer to take the seat. If nobody does, a bot will.',
    },
    abandoned: { title: 'The match was ended', advice: 'The host stopped it early, so it has no result.' },
    outdated: {
      title: 'This match can’t go on',
      advice: 'It was begun with another version of the rules. Its scores are still in History.',
    },
  },
  pause: 'Pause',
  resume: 'Carry on',
  resumeWithBot: 'Carry on with a bot',
  chooseReplacement: 'Give the seat to someone',
  toLobby: 'Back to the lobby',
  home: 'Home',
  homeHint: 'The match is saved, and you can come back to it.',
  hostHomeHint: 'The match is saved. The others wait for you, or choose a new host.',
  giveUp: { action: 'Give up my seat', question: 'Give up your seat?' },
  end: {
    action: 'End the match',
    question: 'End the match?',
    detail: 'It stops for everyone, with no winner, and you all go back to the lobby.',
  },
  result: {
    show: 'See the result',
    headline: (winners: string[]): string =>
      winners.length === 0
        ? 'Nobody wins'
        : `${winners.length > 4 ? `${winners.length} players` : listNames(winners)} ${winners.length === 1 ? 'wins' : 'share the win'}`,
    standIn: (name: string): string => `${isolate(name)}’s bot`,
    ended: 'Ended with no winner',
    players: 'Players',
    scores: 'Scores',
    own: (name: string, score: number): string => `${isolate(name)}, you scored ${score}.`,
    order: { lowest: 'Lowest score wins', highest: 'Highest score wins', other: '' },
    winner: 'Winner',
    rematch: 'Rematch',
    hostDecides: 'Stay here for a rematch. The host starts it.',
    board: 'See the table',
  },
};
