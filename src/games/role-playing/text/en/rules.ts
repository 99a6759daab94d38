import type { GameText } from '../../../../engine/text';

export const rules: GameText['rules'] = {
  gist: [
    'The Game Master sets the scene, and makes up whatever rules it needs.',
    'Say what your character does. Roll dice, and whisper what others shouldn’t hear.',
    'It ends when the Game Master says so, and usually nobody wins.',
  ],
  sections: [
    {
      title: 'The story',
      paragraphs: [
        'Two or more people play characters, and a Game Master runs the world around them, by any system or none. The Game Master may keep the rules secret, but should tell you enough to make it fun, and give everyone a fair start.',
        'Anyone can write at any time, up to 40,000 characters at once. The spotlight only shows whom the table is waiting for. Whoever has it can pass it on, and a referee can move it at any time. On a shared device, the phone goes where the spotlight goes.',
        'Everyone has a character sheet, which the whole table can read. You can change your own, and a referee can change anyone’s. Keep secret things in whispers.',
      ],
    },
    {
      title: 'Dice and whispers',
      paragraphs: [
        'An open roll is shaken by every device that is there, so nobody can foresee it. The story takes up to 1,000 dice at once, in up to 20 rolls. For more, type /roll in the chat.',
        'A whisper can be read only by those whom you choose: not by the Game Master unless chosen, and not by the host’s device. Everyone can see who whispered to whom. Someone who takes over a seat, or moves to a new device, can’t read its earlier whispers, and a whisper to a seat that a bot is playing also goes to the host’s device.',
        'A secret roll is made on your own device, on your honour, and is shown to nobody or to those whom you choose.',
      ],
    },
    {
      title: 'Referees',
      paragraphs: [
        'There is always exactly one Game Master, who can appoint and dismiss assistants. Assistants narrate, write summaries, change sheets and move the spotlight, and may play a character too.',
        'The Game Master can offer the role to anyone. It changes hands when they accept, and the former Game Master becomes an assistant. If the Game Master leaves, someone who has taken part follows, an assistant first. Running the game has nothing to do with whose device hosts it.',
      ],
    },
    {
      title: 'Joining and leaving',
      paragraphs: [
        'While the Game Master keeps the door open, newcomers can ask to join, and those who left can ask to return. The Game Master lets each one in or turns them away, and may relent later. Until then they can only read.',
        'A returning player finds their sheet as it was, and the Game Master decides what becomes of it. When someone leaves, the Game Master should work that into the story.',
      ],
    },
    {
      title: 'Many evenings',
      paragraphs: [
        'To stop for the night, just go Home. The campaign is saved on every device and never lapses, though the original rule ends it after 30 silent days. A referee should close each evening with a summary. Anyone can export the summaries, or the whole story, as text.',
        'If the table has a clock, running out of time only returns the spotlight to the Game Master. When nobody has done anything for a whole round, the campaign rests until someone writes.',
        'A bot is only a stand-in with a few model-written lines, which each device shows in its own language. It says nothing in a seat that a person has used. Anyone may take over from a bot Game Master. If no person who is still in the campaign has done anything at all, it ends after twelve turns.',
      ],
    },
    {
      title: 'The end',
      paragraphs: [
        'The Game Master ends the campaign, and may name one winner: anyone else at the table who sat down as a player. The winner earns a standard trophy if three or more players started. If everyone leaves, it ends with no winner.',
      ],
    },
  ],
  credits: 'From rule 1250.24 of Ackanomic, written by /dev/joe (Joseph DeVincentis).',
};
