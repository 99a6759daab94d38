import type { CheckResult, CheckStep } from '../../../net/check';
import type { Speed, Theme } from '../../app/preferences.svelte';

const themes: Record<Theme, string> = {
  system: 'Automatic',
  light: 'Light',
  dark: 'Dark',
};
const speeds: Record<Speed, string> = { slow: 'Slow', normal: 'Normal', fast: 'Fast', instant: 'Instant' };

export const settingsText = {
  title: 'Settings',
  nameHint: 'Used when you host or join a new table.',
  language: {
    label: 'Language',
    automatic: 'As the browser has it',
    apply: 'Change language',
    hint: 'Everyone at a table reads their own. The German and Portuguese are model-written.',
  },
  backup: 'Backup and files',
  comfort: 'Look and sound',
  theme: 'Theme',
  themes,
  fourColours: 'Four-colour suits',
  fourColoursHint: 'Green clubs and blue diamonds.',
  letterKeys: 'Type letters straight away',
  letterKeysHint: 'In word games. When off, the focus must first be on the letters.',
  sound: 'Sound and buzz',
  soundHint: 'Tells you when it’s your turn.',
  speed: 'Game speed',
  speeds,
  speedHint: 'How long cards stay up, and how long bots think when you host.',
  network: {
    title: 'Connection',
    intro:
      'Phones find each other through a meeting server, then talk directly. Leave these empty to use the usual ones.',
    broker: 'Meeting server',
    brokerHint: 'The address of a PeerJS broker. Your invite links will carry it.',
    badBroker: 'That isn’t a web address. It should look like https://example.org/peers.',
    iceServers: 'STUN and relay servers',
    iceHint: 'One to a line: stun:host:3478, or turn:host:3478 user password.',
    badIceServers:
      'Each line must be stun:host:port, or turn:host:port followed by a user name and a password.',
    relayOnly: 'Always use a relay',
    relayOnlyHint: 'Hides your network address from the other players.',
    needsRelay: 'To always use a relay, add a turn: server above.',
    save: 'Save',
    reset: 'Reset',
    saved: 'Saved. It applies the next time you open a table.',
  },
  check: {
    run: 'Check my connection',
    running: 'Checking…',
    report: 'Connection check',
    couldNotRun: 'The check didn’t load. You seem to be offline.',
    steps: {
      broker: {
        name: 'Meeting server',
        advice: 'Check your connection, or enter another meeting server above.',
      },
      address: {
        name: 'Finding a table',
        advice: 'The meeting server isn’t passing calls on. Try another one.',
      },
      path: {
        name: 'Direct connection',
        advice: 'This network may block it. Share a Wi-Fi, or add a relay above.',
      },
      relay: { name: 'Relay', advice: 'Check the relay’s address, user name and password.' },
    } satisfies Record<CheckStep, { name: string; advice: string }>,
    results: {
      passed: 'Works',
      failed: 'Failed',
      unconfigured: 'Not in use',
      skipped: 'Not tried',
    } satisfies Record<CheckResult, string>,
  },
  credits: {
    title: 'Credits',
    lines: [
      'Parlour is free software, under the MIT licence. Each game credits its source at the end of its rules.',
      'Made with Svelte, PeerJS, TweetNaCl and Valibot. The icons are from Lucide, and headings are set in Fraunces.',
    ],
  },
};
