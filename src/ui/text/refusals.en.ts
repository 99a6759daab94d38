import { MAX_STAKE } from '../../engine/stakes';
import { MAX_CHAT_LENGTH, MAX_RECIPIENTS } from '../../session/names';
import type { TableRefusal } from '../../session/state';

export const tableRefusals: Record<TableRefusal, string> = {
  notYourTurn: 'It isn’t your turn.',
  alreadySealed: 'Your move is already in.',
  unreadable: 'That isn’t a move in this game. Type /help to see them.',
  matchOver: 'The match is over.',
  hostOnly: 'Only the host can do that.',
  tableFull: 'Every seat is taken.',
  needsName: 'Type a name first.',
  badOption: 'This game doesn’t allow that value.',
  optionsClash: 'That doesn’t go with the other house rules. Change one of those first.',
  matchRunning: 'That has to wait until the match is over.',
  noSuchPerson: 'They have left the table.',
  badStake: `Choose a whole number of A$ from 0 to ${MAX_STAKE}.`,
  noWager: 'This game isn’t played for that.',
  tooManyForDuel: 'Too many are seated for a duel in this game. Have some watch instead.',
  paused: 'The match is paused.',
  noMatch: 'No match is being played.',
  playersAway: 'Someone is away. Wait for them, or remove them from the table.',
  playerIsHere: 'That player is here, so the seat stays theirs.',
  hasPlayed: 'They have already played in this match.',
  seatClosed: 'The game has gone on without that seat.',
  notWilling: 'They haven’t offered to play.',
  noAutoplay: 'Autoplay is switched off at this table.',
  noTakeover: 'You can’t take over as host just now.',
  unknownCommand: 'There is no such command. Type /help to see them.',
  unknownPerson: 'Nobody here has that name.',
  nobodyReads: 'No person plays that seat, so nobody would read it.',
  groupTooLarge: `A private message can go to up to ${MAX_RECIPIENTS} people.`,
  publicTalkOnly: 'This match allows no private messages. You can still talk to everyone.',
  noTalk: 'This match allows no talk until it is over. Commands still work.',
  tooLong: `A message can have up to ${MAX_CHAT_LENGTH} characters.`,
  moveTooLong: 'That is too long to send as one move.',
  badNote: 'That secret text can’t be used here.',
  offline: 'You aren’t connected to the table just now.',
};

/** For a code from a newer version. */
export const unknownRefusal = 'That isn’t allowed just now.';
