import { counted, figure } from '../../../equipment/text/en/grammar';
import type { Filing } from '../../../session/transfer/filing';
import type { FileRefusal } from '../../../session/transfer/refusal';
import { fileSize } from '../file-size';
import { isolate } from '../isolate';
import { fairnessText } from './fairness';

const matches = (count: number): string => `${figure(count)} ${count === 1 ? 'match' : 'matches'}`;
const size = (bytes: number): string => fileSize(bytes, figure);

function cause(refusal: FileRefusal): string {
  switch (refusal.code) {
    case 'notJson':
      return 'This file is cut short or damaged. It may not have finished downloading, so try a fresh copy.';
    case 'cutLog':
      return 'This file is cut short: the end of the match is missing from its record.';
    case 'foreign':
      return 'This isn’t a match, backup or identity file from Parlour. Pictures and text logs can’t be opened.';
    case 'newerFormat':
      return 'This file comes from a newer Parlour. Update the app, then open it again.';
    case 'newerRules':
      return 'This match was played by the rules of a newer Parlour. Update the app, then open it again.';
    case 'tooLarge':
      return `This file is too large. Parlour reads no more than ${size(refusal.mostBytes)} of such a file.`;
    case 'badChecksum':
      return 'This file was altered or damaged after Parlour saved it. Try a fresh copy.';
    case 'altered':
      return `This file was altered: what it gives as “${refusal.field}” isn’t what the signed record says.`;
    case 'damaged':
      return `This file was altered or damaged: its “${refusal.field}” is missing or can’t be read.`;
    case 'failedAudit': {
      const { problem, name } = refusal;
      return `This match failed its fairness check, so the file was altered or the match was unfair. ${fairnessText.problem(problem.code, problem.entry, name)}`;
    }
    case 'unreadable':
      return 'The browser couldn’t read this file. Save it to this device first, then choose it again.';
  }
}

const filings: Record<Filing, string> = {
  added: 'Added to your history',
  completed: 'Your copy is now up to date',
  present: 'Already in your history',
  longer: 'Your own copy goes further',
  live: 'You’re still playing this match',
  different: 'You have a different copy',
};

export const transferText = {
  title: 'Backup and files',
  cancel: 'Cancel',
  stop: 'Stop',
  done: 'Done',
  failed: {
    title: 'That didn’t work',
    detail: 'Something went wrong on this device. Reload Parlour and try again.',
  },
  storage: {
    title: 'This device can’t save',
    detail: 'Its storage is full or out of reach. Free some space and try again: nothing is added twice.',
  },
  backup: {
    title: 'Back up',
    about:
      'Your history lives only on this device. A backup holds every match and the club, and never your identity or chat.',
    action: 'Save a backup',
    working: 'Making the backup',
    saved: 'Backup saved',
    contents: (count: number, bytes: number): string =>
      `${matches(count)}, ${size(bytes)}. It’s in your downloads: keep a copy somewhere other than this device.`,
    skipped: (count: number): string => `${matches(count)} couldn’t be read, and had to be left out.`,
    tooLarge: (bytes: number): string =>
      `The backup would be over ${size(bytes)}, which Parlour can’t restore. Delete some old matches first.`,
  },
  open: {
    title: 'Restore or import',
    about:
      'Open a backup, a friend’s match, or your identity from another device. Nothing in your history is overwritten.',
    action: 'Open a file',
    working: 'Checking the file',
    refused: 'This file can’t be opened',
    cause,
    unchanged: 'Nothing on this device was changed.',
  },
  match: {
    filings,
    kept: 'The copy on this device was left as it is. This is what the file holds.',
    otherRules:
      'It was played by earlier rules. Its signatures hold, but its moves can’t be replayed here, so the result is as the file gives it.',
    see: 'See the match',
  },
  restore: {
    question: 'Restore this backup?',
    contents: (count: number, date: string): string => `${matches(count)}, saved on ${date}.`,
    effect:
      'It adds what this device lacks. Unfinished matches can be looked at, but not resumed from a backup.',
    own: 'This is my own backup',
    ownHint: 'Turn this off for a friend’s, so that their matches aren’t marked as yours.',
    action: 'Restore',
    working: 'Restoring',
    restored: 'Backup restored',
    nothing: 'Nothing was missing',
    stopped: 'The restore stopped early',
    again: 'Open the backup again to add the rest.',
    lines: {
      added: (count: number): string => `${matches(count)} added.`,
      completed: (count: number): string => `${matches(count)} brought up to date.`,
      clubRecords: (count: number): string => `${counted(count, 'club record')} added.`,
      same: (count: number): string => `${matches(count)} already here.`,
      different: (count: number): string =>
        `${matches(count)} left alone, because this device has a different copy.`,
    },
    history: 'See the history',
  },
  identity: {
    title: 'Move to another device',
    about:
      'Friends’ devices know you by a secret key. Take it to your new device, and you stay the same person in their clubs.',
    action: 'Move your identity',
    warning:
      'Anyone who has this file can play as you, and read private messages sent to you. Never send it to someone else.',
    steps: [
      'Save the file, and take it to your new device.',
      'There, choose “Open a file”. Your matches come separately, in a backup.',
      'Delete the file from both, and never sit at one table from both.',
    ],
    staying: (count: number): string =>
      `${matches(count)} under way won’t move. Finish ${count === 1 ? 'it' : 'them'} on this device.`,
    save: 'Save my identity file',
    saved: {
      title: 'Identity file saved',
      detail: 'It’s in your downloads. Delete it once your new device has it.',
    },
    unreadable: 'This device’s key can’t be read, so there is nothing to move.',
    question: 'Replace this device’s identity?',
    becoming: (name: string): string =>
      `This device will play as ${name ? isolate(name) : 'the person'} from the other device. Go on only if the file is your own.`,
    loss: 'Its present key will be gone for good unless you have saved it. Its tables and their chat will be closed. Its history stays.',
    replace: 'Replace identity',
    working: 'Replacing the identity',
    busy: {
      title: 'Finish your matches first',
      detail: 'These need this device’s present key. Finish them or delete them, then open the file again.',
    },
    same: { title: 'That’s already you', detail: 'This device has that identity, so nothing was changed.' },
    adopted: {
      title: 'Your identity has moved',
      detail: 'Friends’ devices will know this one as you. Now delete the identity file from both devices.',
    },
  },
};
