import { isolate } from './names.en';

export const chatText = {
  title: 'Chat',
  open: (unread: number): string => (unread ? `Chat, ${unread} unread` : 'Chat'),
  empty: 'Nothing said yet. Type /help to see the commands.',
  message: 'Message',
  placeholder: 'Say something…',
  send: 'Send',
  from: 'From',
  chooseSender: 'Who’s writing?',
  veiled: 'You can write once it’s your turn with the device.',
  to: 'To',
  everyone: 'Everyone',
  privately: (name: string): string => `${isolate(name)} only`,
  privateTo: (name: string): string => `privately to ${isolate(name)}`,
  dice: {
    rolls: (dice: string): string => `Rolls ${dice}`,
    shaking: 'Shaking the dice…',
    shakenBy: (devices: number): string =>
      devices > 1 ? `Fair roll, shaken by ${devices} devices` : 'Rolled on the host’s device',
    showAll: (rolls: number): string => `Show all ${rolls.toLocaleString('en')} rolls`,
  },
  commandsTitle: 'Commands',
  commands: [
    { example: '/help', meaning: 'Show this list' },
    { example: '/w NAME text', meaning: 'Send a private message' },
    { example: '/roll 3d6+2', meaning: 'Roll dice. Add x6 for six rolls.' },
    { example: '!bot', meaning: 'Add a bot' },
    { example: '!start', meaning: 'Start the match' },
    { example: '!pause', meaning: 'Pause the match' },
    { example: '!play', meaning: 'Carry on after a pause' },
  ],
};
