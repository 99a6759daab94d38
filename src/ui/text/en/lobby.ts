import type { Pace } from '../../../engine/pace';
import type { Role } from '../../../engine/roles';
import { counted } from '../../../equipment/text/en/grammar';
import type { Presence } from '../../../session/state';
import { timeAllowed } from '../durations';
import { isolate } from '../isolate';

const paces: Record<Pace, string> = { none: 'No clock', quick: 'Quick', relaxed: 'Relaxed', days: 'Days' };
const presence: Record<Presence, string> = { here: 'Here', reconnecting: 'Reconnecting', away: 'Away' };
const roles: Record<Role, string> = { player: 'Player', judge: 'Judge', audience: 'Audience' };

const duration = (milliseconds: number): string =>
  timeAllowed(milliseconds, { seconds: 'seconds', days: 'days' });

export const lobbyText = {
  invite: {
    code: 'Table code',
    copy: 'Copy link',
    copied: 'Link copied.',
    qr: 'QR code',
    share: 'Share',
    message: (game: string): string => `Come and play ${game}!`,
    title: 'Scan to join',
    link: 'Invite link',
    copyByHand: 'Select the link below to copy it.',
    thisDeviceOnly:
      'This link only works on this computer. For friends on your Wi-Fi, start Parlour with --host and open the address that it prints.',
  },
  local: 'Everyone plays on this device. A curtain hides each hand while you pass it on.',
  connecting: 'Opening the table to friends…',
  hostOffline: 'Nobody new can join until the connection is back. Trying again…',
  players: 'Players',
  seatCount: (taken: number, most: number): string => `${taken} of ${most}`,
  watchers: 'Watching',
  emptySeat: 'Empty seat',
  emptySeatFor: (role: string): string => `Empty seat · ${role}`,
  needsPeople:
    'This game needs people. A bot can keep a seat warm, but it can’t invent or judge as a friend would.',
  roles,
  presence,
  tags: { you: 'You', thisDevice: 'On this device', host: 'Host', bot: 'Bot' },
  team: (team: number): string => `Team ${team + 1}`,
  addBot: 'Add a bot',
  addPlayer: 'Add a player',
  newPlayer: {
    title: 'Add a player',
    label: 'Their name',
    hint: 'They will share this device with you.',
    submit: 'Add',
  },
  shuffle: 'Shuffle seats',
  manage: (name: string): string => `Options for ${isolate(name)}`,
  moveUp: (name: string): string => `Move ${isolate(name)} up`,
  person: {
    name: 'Name',
    rename: 'Rename',
    role: 'Role',
    earlier: 'Move up',
    later: 'Move down',
    position: (place: number, of: number): string => `Seat ${place} of ${of}`,
    sit: 'Take a seat',
    watch: 'Watch instead',
    remove: 'Remove from the table',
  },
  houseRules: 'House rules',
  suggested: 'Usual choices',
  range: (min: number, max: number): string => `Choose a whole number from ${min} to ${max}.`,
  on: 'On',
  off: 'Off',
  pace: 'Pace',
  paces,
  noClock: 'Everyone takes as long as they like.',
  clock: (usual: number, long: number): string =>
    `${duration(usual)} a move${long > usual ? `, or ${duration(long)} for a big decision` : ''}.`,
  lock: 'Lock the table',
  lockHint: 'Nobody new can come in.',
  locked: 'The table is locked.',
  start: (bots: number): string => (bots ? `Start with ${counted(bots, 'bot')}` : 'Start'),
  countDown: 'Count down',
  startsIn: 'The match starts in',
  stopCountdown: 'Stop counting',
  waitingForHost: (name: string | undefined): string =>
    `Waiting for ${name ? isolate(name) : 'the host'} to start…`,
  leave: {
    action: 'Leave the table',
    question: 'Leave the table?',
    detail: 'Your seat will be free for someone else.',
  },
  leaveMatch: (leaving: string): string => `You give up your seat. ${leaving}`,
  leaveWatching: 'The match goes on without you.',
  leaveHosting: 'Another player becomes the host.',
  close: {
    action: 'Close the table',
    question: 'Close the table?',
    detail: 'It closes for everyone. Finished matches stay in History.',
  },
  cancel: 'Cancel',
};
