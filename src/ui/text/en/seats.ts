import type { Change } from '../../../session/state';
import { isolate } from '../isolate';
import { listNames } from './names';

type Sentence = (name: string, former: string) => string;

const changes: Record<Change['kind'], Sentence> = {
  votes: (name, former) => `${former} dropped out, so ${name} is now the host.`,
  handover: (name, former) => `${former} made ${name} the host.`,
  takeover: (name, former) => `${former} dropped out, and ${name} took over as host.`,
  substitute: (name, former) => `${name} is playing for ${former}, until ${former} is back.`,
  return: (name, former) => `${name} is back, and takes over from ${former}.`,
  newDevice: (name) =>
    `The host moved ${name}’s seat to a different phone. If that isn’t really ${name}, speak up.`,
  replacement: (name, former) => `${name} has taken ${former}’s seat for the rest of the match.`,
  join: (name) => `${name} has joined the match.`,
};

/** A host with no seat has no name. */
const theHost = (name: string | undefined): string => (name ? `${isolate(name)}, the host` : 'the host');

/** Hosts and seats changing hands, and people who are missing. */
export const seatsText = {
  change: ({ kind, name, former }: Change): string =>
    changes[kind](name ? isolate(name) : 'someone with no seat', former ? isolate(former) : 'The host'),
  undone: (names: string[]): string =>
    `The table was split for a while, so the latest play by ${
      names.length > 3 ? `${names.length} players` : listNames(names)
    } was undone.`,
  noted: 'OK',
  offered: (name: string): string => `${isolate(name)} offers to play. See Seats in the menu.`,

  silentHost: {
    status: (name: string | undefined): string => `Waiting for ${theHost(name)}`,
    cutOff: 'No connection. Trying again…',
    title: (name: string | undefined): string => `${name ? isolate(name) : 'The host'} isn’t answering.`,
    safe: 'Nothing is lost while you wait.',
    reopen: 'Stop waiting',
    moveKept: 'Your move waits on this device, and is sent when play goes on.',
    consentDealt: 'A player could host instead, but that player’s phone would then know everyone’s cards.',
    consent: 'A player could host instead, if enough of you agree.',
    agree: 'Let a player host',
    takeOver: {
      action: 'Take over as host',
      question: 'Take over as host?',
      detail:
        'The match goes on from this device, and everyone is told. If the others have been playing on without you, some moves may be undone.',
    },
  },

  away: (name: string): string => `${isolate(name)} is away.`,
  hostOffline: 'Your connection is down, so nobody can rejoin yet.',
  wait: 'Wait',
  secretLost: 'Nobody else can read their secret, so a stand-in may cost them the round or the game.',
  cover: (name: string): string => `Let a bot play for ${isolate(name)}`,
  give: 'Give the seat to a watcher',

  title: 'Seats',
  menuHint: 'Fill a seat, or change the host.',
  controls: {
    player: '',
    bot: 'Bot',
    covered: 'A bot is standing in',
    autoplay: 'Autoplay',
    left: 'Left the match',
  },
  standingIn: (owner: string): string => `Playing for ${isolate(owner)}`,
  seatOf: (name: string): string => `${isolate(name)}’s seat`,
  noWatchers: 'Nobody is watching who could take this seat. Anyone with the table code can come and watch.',
  notWilling: 'Hasn’t offered to play.',
  willing: 'Offers to play.',
  gifts: {
    substitute: (name: string): string => `Play until ${isolate(name)} is back`,
    replacement: (): string => 'Take the seat for good',
    newDevice: (name: string): string => `This is ${isolate(name)} on a new phone`,
  },
  duel: 'This is a duel, so the seat can only go to its own player.',
  giftHint: 'They will see all that this seat can see, and everyone is told.',

  offer: {
    label: 'Offer to play',
    hint: 'The host can then give you a seat that comes free.',
    joinLabel: 'Join the match',
    joinHint: 'You get a seat as soon as the rules allow.',
    withdraw: 'Withdraw offer',
  },
  autoplay: {
    label: 'Autoplay',
    labelFor: (name: string): string => `Autoplay for ${isolate(name)}`,
    hint: 'A bot makes your moves until you switch it off.',
    status: 'A bot is playing for you',
    statusFor: (name: string): string => `A bot is playing for ${isolate(name)}`,
    stop: 'Take back',
  },
  handOver: {
    action: 'Make host',
    question: (name: string): string => `Make ${isolate(name)} the host?`,
    detail: 'Their device will run the table, and you stay as a guest. The code stays the same.',
    warning:
      'You have no seat, so until now no player’s phone has known the cards. Theirs will: they could peek by digging into their browser, though never change a card unnoticed.',
  },
};
