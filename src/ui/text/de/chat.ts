import { figure } from '../../../equipment/text/de/grammar';
import type * as english from '../en/chat';
import { isolate } from '../isolate';

export const chatText: typeof english.chatText = {
  title: 'Chat',
  open: (unread) => (unread ? `Chat, ${unread} ungelesen` : 'Chat'),
  empty: 'Noch ist es still. /help zeigt dir die Befehle.',
  message: 'Nachricht',
  placeholder: 'Schreib etwas…',
  send: 'Senden',
  from: 'Von',
  chooseSender: 'Wer schreibt?',
  veiled: 'Du kannst schreiben, sobald du das Gerät bekommst.',
  commandsOnly: 'Befehl eingeben, etwa /help',
  conversations: 'Gespräche',
  everyone: 'Alle',
  toEveryone: 'An alle',
  to: (names) => `An ${names}`,
  titled: (name, title) => `${isolate(name)} (${title})`,
  watching: (name) => `${isolate(name)} (schaut zu)`,
  unread: (count) => `${count} ungelesen`,
  noMessages: 'Noch keine Nachrichten',
  preview: (name, text) => `${isolate(name)}: ${isolate(text)}`,
  emptyPrivate: 'Nur wer zu diesem Gespräch gehört, kann es lesen.',
  earlier: 'Frühere Nachrichten zeigen',
  private: 'Privat',
  waiting: 'Noch nicht gesendet',
  whispered: (names) => `Das steht in deinem Gespräch mit ${names}.`,
  group: { new: 'Neue Gruppe', members: 'Wer ist in der Gruppe?', back: 'Zurück', write: 'An sie schreiben' },
  dice: {
    rolls: (dice) => `Würfelt ${dice}`,
    shaking: 'Die Würfel rollen…',
    shakenBy: (devices) =>
      devices > 1
        ? `Fairer Wurf, von ${devices} Geräten geschüttelt`
        : 'Auf dem Gerät des Gastgebers gewürfelt',
    showAll: (rolls) => `Alle ${figure(rolls)} Würfe zeigen`,
  },
  commandsTitle: 'Befehle',
  commands: [
    { example: '/help', meaning: 'Diese Liste zeigen' },
    { example: '/w NAME Text', meaning: 'Eine private Nachricht senden' },
    { example: '/w NAME, NAME Text', meaning: 'Privat an eine Gruppe schreiben' },
    { example: '/roll 3d6+2', meaning: 'Würfeln. Mit x6 dahinter sechsmal.' },
    { example: '!bot', meaning: 'Einen Bot dazuholen' },
    { example: '!start', meaning: 'Die Partie starten' },
    { example: '!pause', meaning: 'Die Partie pausieren' },
    { example: '!play', meaning: 'Nach einer Pause weiterspielen' },
  ],
};
