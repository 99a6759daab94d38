import { list } from '../../../../equipment/text/en/grammar';
import type { StoryWords } from '../../wording';

export const storyWords: StoryWords = {
  // The stock lines are model-written.
  scenes: [
    'The road ends at a door in the hillside. It stands ajar, and something inside is humming.',
    'A rope bridge sways over the gorge. Halfway across sits a goat, wearing a key.',
    'The torches gutter. When they recover, there is one more shadow than there are travellers.',
    'A ferryman holds out his hand. He will not take coins, and he will not say what he wants.',
    'Every book in the library is blank but one, and that one has today’s date on it.',
    'The floor tilts. Somewhere far below, a very large chain has begun to move.',
    'A child in a paper crown bars the way, and the guards behind her look perfectly serious.',
    'Rain drives you into a mill. The wheel is turning, though the stream ran dry years ago.',
  ],
  deeds: [
    'I creep forward for a closer look.',
    'I smile, bow low, and try to talk our way through.',
    'I search my pack for anything that might help.',
    'I hold up a hand for silence, and listen.',
    'I have heard a song about this. I try to remember how it ends.',
    'I take a run at it, and hope for the best.',
    'I look for another way round.',
    'I plant my feet and guard the others.',
  ],
  tidings: {
    knocked: (name) => `${name} asks the Game Master to be let in`,
    refused: (name) => `${name} is not let in`,
    joined: (name) => `${name} joins the campaign`,
    returned: (name) => `${name} returns`,
    left: (name) => `${name} leaves the campaign`,
    master: (name) => `${name} is now the Game Master`,
    appointed: (name) => `${name} becomes an assistant`,
    dismissed: (name) => `${name} is no longer an assistant`,
    won: (name) => `The end. ${name} wins!`,
    ended: () => 'The end',
  },
  narrates: (name) => `${name} narrates`,
  summary: (name) => `Summary by ${name}`,
  whispers: (name, listeners) => `${name} whispers to ${list(listeners)}`,
  rollsInSecret: (name, witnesses) =>
    `${name} rolls in secret${witnesses.length > 0 ? ` for ${list(witnesses)}` : ''}`,
  rolls: (name, dice) => `${name} rolls ${dice}`,
  ownSheet: (name) => `${name} updates their sheet`,
  otherSheet: (name, owner) => `${name} updates ${owner}’s sheet`,
  spotlight: (name) => `The spotlight is on ${name}.`,
};
