import type { GameText } from '../../../../engine/text';

export const rules: GameText['rules'] = {
  gist: [
    'Take turns laying L-shaped pieces against each other, never touching one of the same letter.',
    'A round ends when a group is cut off from the outside. Whoever has fewer pieces cut off scores the difference.',
    'The first to 7 points wins.',
  ],
  sections: [
    {
      title: 'Pieces and letters',
      paragraphs: [
        'Two play, on a grid with no edge. A piece is an L of three squares, and may be turned any way. Pieces touch when they share the side of a square, which is one unit of edge. Corners don’t count.',
        'Every piece has a letter. The letters go round A, B, C while the players alternate, and whoever starts the round has the capitals, so the order is A, b, C, a, B, c, and again.',
        'Chance decides who starts the first round. After that the loser of a round starts the next, and after a tie, whoever went second.',
        'Dots mark the squares that your piece can cover. Tap one, and then tap Turn, or the same square again, for the other ways to cover it. Or tap the three squares that you want. Then confirm.',
      ],
    },
    {
      title: 'The first four pieces',
      paragraphs: [
        'The first goes anywhere. Each of the next three must touch the piece just before it along at least two units of edge.',
        'The third may not touch the first, and the fourth may not touch the second. The fourth may touch the first, although they have the same letter.',
      ],
    },
    {
      title: 'From the fifth piece',
      paragraphs: [
        'Your piece must touch a piece of your opponent’s, and must touch along at least two units of edge in all, counting anyone’s pieces. It may not touch any piece of its own letter, whoever played that.',
        'You may pass only if you have no legal play. The letter moves on all the same.',
      ],
    },
    {
      title: 'Surrounding',
      paragraphs: [
        'Empty squares with no way out, from side to side, are No Man’s Land, and are hatched. A gap at a corner is no way out. You may play in No Man’s Land.',
        'An edge that faces neither a piece nor No Man’s Land is an outside edge, and is drawn in gold. Your pieces that touch one another form a group, and a group with no outside edge at all is surrounded. Tap a piece to see how many its group has left.',
        'The round ends as soon as any group is surrounded, whoever did it. The player with fewer surrounded pieces scores the difference, and equal numbers are a tie. So it can pay to surround a piece of your own, if that takes more of theirs or saves a larger group.',
      ],
    },
    {
      title: 'Moving pieces',
      paragraphs: [
        'Once 30 pieces are down, however many turns that took, no more are added. Instead you move one of your own that has the letter due. It must have an outside edge, and the rest must stay joined together while it is lifted.',
        'It must end up in a different place, by the same rules as a new piece. A round that is won by a surround after the moving has begun scores double. One that the thirtieth piece ends does not.',
        'A round is tied after six passes in a row, or after 60 turns of moving.',
      ],
    },
    {
      title: 'Conceding',
      paragraphs: [
        'At any time you may offer to concede the round for 1 to 7 points. That is not a turn, and play goes on. The offer stands for the rest of the round: you can raise it, but not take it back.',
        'Your opponent may accept at any time, which ends the round and scores them exactly that many points, never doubled. A bot decides when its turn comes.',
      ],
    },
    {
      title: 'Winning',
      paragraphs: [
        'The first to reach 7 points wins. There is no trophy, but there is play money: A$2 for each point of the winner’s lead, unless it is a duel. The host, as referee, earns A$1 for each round completed, up to A$10.',
        'The clock is off unless the table chooses a pace. If your time runs out, or you leave, you lose the whole game, and the winner is paid as if they had 7 points.',
        'The app does the referee’s work, and refuses an illegal play before it is made.',
      ],
    },
    {
      title: 'As a duel',
      paragraphs: [
        'Nobody may stand in for a player, and the winner earns no A$. The referee is still paid.',
      ],
    },
  ],
  credits:
    'A game by Sid Sackson, published in Games magazine in June 1994. These rules follow rule 1250.11 of Ackanomic, adapted by /dev/joe (Joseph DeVincentis).',
};
