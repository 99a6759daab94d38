import type { DialFailure } from '../../../session/ports';
import type { Rejection } from '../../../session/state';

const failures: Record<DialFailure | Rejection, { title: string; advice: string }> = {
  absent: {
    title: 'No table has that code',
    advice: 'Check the code with your host, and ask them to keep Parlour open.',
  },
  broker: {
    title: 'Can’t look up the table',
    advice:
      'The service that finds tables is out of reach. Check your connection. If that is fine, your group can pick another meeting server in Settings.',
  },
  silent: {
    title: 'The host isn’t answering',
    advice: 'Their phone may be asleep. Ask them to open Parlour.',
  },
  path: {
    title: 'Can’t reach the host',
    advice:
      'The table is there, but your two networks won’t connect. Join the host’s Wi-Fi, or add a relay in Settings.',
  },
  relay: {
    title: 'The relay didn’t get through',
    advice: 'Check the relay’s address and password in Settings, or join the host’s Wi-Fi.',
  },
  full: { title: 'This table is full', advice: 'You can watch, and take a seat when one comes free.' },
  started: { title: 'They have already started', advice: 'You can watch now, and sit in on the next match.' },
  locked: { title: 'This table is locked', advice: 'Ask the host to unlock it, then try again.' },
  removed: { title: 'The host removed you', advice: 'You are no longer at this table.' },
  crowded: { title: 'There is no room left', advice: 'Not even to watch. Try again when someone has gone.' },
  closed: { title: 'This table has closed', advice: 'The host has gone. Your matches are in History.' },
  update: {
    title: 'Time for an update',
    advice: 'You and the host have different versions of Parlour. Update on both devices, then try again.',
  },
};

export const joinText = {
  code: 'Table code',
  codePlaceholder: 'XXXX-XXXX',
  codeHint: 'It’s on your host’s screen. A pasted link works too.',
  badCode: 'That isn’t a table code. A code has eight letters and digits, like K7QM-2XWD.',
  invited: 'You’re invited',
  toTable: (code: string): string => `Pull up a chair at table ${code}.`,
  join: 'Join',
  watch: 'Just watch',
  opening: 'Setting the table…',
  connecting: 'Finding your table…',
  cancel: 'Cancel',
  failures,
  steps: 'How far it got',
  stepStates: { passed: 'Worked', failed: 'Failed', pending: 'Not reached' },
  retrying: 'Still trying. Stay here, and you’ll be let in as soon as it works.',
  remedies: {
    watch: 'Watch',
    retry: 'Try again',
    retype: 'Enter another code',
    settings: 'Open Settings',
    update: 'Update',
  },
  displaced: {
    title: 'This table is open in another tab',
    advice: 'Play on there, or bring it back to this one.',
    reclaim: 'Play here',
  },
};
