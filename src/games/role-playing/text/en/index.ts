import type { GameText } from '../../../../engine/text';
import { figure } from '../../../../equipment/text/en/grammar';
import { diceText } from '../../../../widgets/text/en/dice';
import { STORY_DICE } from '../../moves';
import type { RolePlaying } from '../../shapes';
import { apart, type Errand, errandOf, tellerOf } from '../../wording';
import { rules } from './rules';
import { storyWords } from './story';

const { problems } = diceText;
const { announce, headingOf, wordsIn } = tellerOf(storyWords);

const ASKS: Record<Errand, string> = {
  door: 'Someone is at the door: tap their name',
  offer: 'Will you be the Game Master?',
  resting: 'The campaign is resting. Write to wake it.',
  free: 'Write whenever you like',
  spotlight: 'You’re in the spotlight',
  opening: 'Set the opening scene',
  next: 'Tell what happens next',
};

const game: GameText<RolePlaying> = {
  ask: (view) => ASKS[errandOf(view)],
  announce,
  refusals: {
    notDice: () => problems.notDice,
    diceCount: () => problems.diceCount,
    diceSides: () => problems.diceSides,
    diceRolls: () => problems.diceRolls,
    diceBonus: () => problems.diceBonus,
    tooManyDice: () =>
      `The story takes ${figure(STORY_DICE.dice)} dice at once, in up to ${STORY_DICE.rolls} rolls. For more, use /roll in the chat.`,
    notAtTable: () => 'You aren’t in this campaign.',
    masterOnly: () => 'Only the Game Master can do that.',
    refereesOnly: () => 'Only the Game Master or an assistant can do that.',
    notYourFloor: () => 'The spotlight is on someone else, but you can still write.',
    notYourSheet: () => 'You can change only your own sheet.',
    nobodyThere: () => 'Choose someone who is in the campaign.',
    notAtDoor: () => 'That person isn’t waiting to be let in.',
    notYourself: () => 'Choose someone other than yourself.',
    needsListener: () => 'Choose who is to hear it.',
    staleNote: () => 'Your last secret is still on its way. Try again.',
    notOffered: () => 'You haven’t been offered the Game Master’s place.',
    masterIsPerson: () => 'Only the Game Master can hand over the role.',
    cannotWin: () => 'Only someone who sat down as a player can win.',
    noChange: () => 'That is already so.',
    blank: () => 'Write something first.',
    overlong: () => 'That is too long. Send it in parts.',
  },
  options: {},
  roles: { judge: 'Game Master', deputy: 'Assistant' },
  commands: [
    { example: '/say I open the door', meaning: 'Write in the story as your character' },
    { example: '/narrate It creaks', meaning: 'Narrate, as a referee' },
    { example: '/dice 2d6+1 to hide', meaning: 'Roll in the story' },
    { example: '/door open', meaning: 'Let people ask to join, until /door shut' },
    { example: '/admit 3', meaning: 'Let in the person in this seat, counting from 0. Or /refuse 3' },
  ],
  leaving: 'Your character stays in the story, and the Game Master can let you back in.',
  rules,
};

export const text = {
  ...game,
  headingOf,
  wordsIn,
  story: 'The story',
  blank: {
    master: 'A blank page. Tell your players where they are, and what they see.',
    others: 'The story has yet to begin. Tap your name above to make a character.',
  },
  cast: 'The cast',
  ranks: {
    master: 'Game Master',
    assistant: 'Assistant',
    player: 'Player',
    waiting: 'At the door',
    refused: 'Not let in',
    gone: 'Has left',
  },
  inSpotlight: 'in the spotlight',
  unreadable: 'This device can’t open it.',
  pen: {
    label: 'What to add',
    modes: { narrate: 'Narrate', say: 'Act', whisper: 'Whisper', roll: 'Roll' },
    labels: { narrate: 'What happens?', say: 'What do you say or do?', whisper: 'Your whisper' },
    send: 'Send',
    sending: 'Sending…',
    listeners: 'Who hears it',
    handBack: 'Done',
  },
  dice: {
    label: 'Dice, and what for',
    placeholder: '2d6+1 to hide',
    usual: 'Add a die',

    secret: 'In secret',
    witnesses: 'Who else sees it',
    roll: 'Roll',
    rollInSecret: 'Roll in secret',
  },
  offer: { accept: 'Be the Game Master', decline: 'No thanks' },
  member: {
    character: 'Character’s name',
    sheet: 'Character sheet',
    placeholder: 'Looks, talents, hit points, what’s in the pockets…',
    empty: 'Nothing on this sheet yet.',
    edit: 'Edit the sheet',
    save: 'Save',
    discard: 'Discard changes',
    call: (name: string): string => `Spotlight on ${apart(name)}`,
    admit: 'Let them in',
    refuse: 'Turn them away',
    appoint: 'Make an assistant',
    dismiss: 'Dismiss as assistant',
    offer: 'Offer the Game Master’s place',
    withdraw: 'Withdraw the offer',
    claim: 'Take over as Game Master',
  },
  journal: {
    title: 'Journal',
    beginning: 'Go to the beginning',
    evening: (number: number): string => `Evening ${number}`,
    summary: 'Sum up this evening',
    post: 'Post',
    exportSummary: 'Export the summary',
    exportStory: 'Export the whole story',
    withSecrets: 'Include my whispers and secret rolls',
    door: 'Let people ask to join',
    end: 'End the campaign…',
    endTitle: 'End the campaign?',
    endDetail: 'This is for good. To stop for the night, just go Home: everything is saved.',
    winner: 'Winner',
    noWinner: 'Nobody',
    confirmEnd: 'End the campaign',
  },
  exported: {
    summary: 'Role Playing: the campaign so far',
    story: 'Role Playing: the whole story',
    noSummaries: 'No evening has been summed up yet.',
  },
};

export type Text = typeof text;
