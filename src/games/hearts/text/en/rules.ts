import type { GameText } from '../../../../engine/text';

export const rules: GameText['rules'] = {
  gist: [
    'Avoid taking tricks with hearts (1 point each) or the queen of spades (13).',
    'Or take every one of them, and the other three get 26 points instead.',
    'When someone reaches the target, usually 100, the lowest score wins.',
  ],
  sections: [
    {
      title: 'The deal and the pass',
      paragraphs: [
        'Four play, each for themselves, with 13 cards apiece. Aces are high and there are no trumps.',
        'Before play, everyone chooses three cards to give away: to the left in the first hand, to the right in the second, and across in the third. In the fourth hand you keep what you were dealt. Then the cycle starts again.',
        'You see the cards passed to you only when all four players have chosen.',
      ],
    },
    {
      title: 'Tricks',
      paragraphs: [
        'Whoever holds the two of clubs after the pass must lead it. It opens hands with no pass too.',
        'Going to the left, each player adds one card. You must play the suit that was led if you have it, and otherwise may play any card. A card that breaks a rule is refused, so there is no penalty for a slip.',
        'The highest card of the suit led takes the trick, and its player leads the next.',
        'No heart, nor the queen of spades, may be played to the first trick. If you hold nothing else, you may play any of them, and a heart played that way breaks hearts.',
      ],
    },
    {
      title: 'Breaking hearts',
      paragraphs: [
        'You may not lead a heart until hearts are broken, which happens when the first heart of the hand is played. If you hold only hearts, you may lead one regardless.',
        'The queen of spades does not break hearts, and may be led from the second trick on. If hearts are unbroken and you must lead from only hearts and the queen, you have to lead the queen.',
      ],
    },
    {
      title: 'Scoring',
      paragraphs: [
        'After 13 tricks, you add 1 point for each heart that you took, and 13 for the queen of spades. The point cards that each player has taken lie before them.',
        'Taking all 13 hearts and the queen is shooting the moon: you add nothing, and each of the others adds 26. Anything short of all 26 points is scored as usual.',
        'The score sheet lists every hand, and marks who is in the lead.',
      ],
    },
    {
      title: 'Winning',
      paragraphs: [
        'The game ends after a hand that leaves anyone at or above the target, and the lowest score wins. If the lowest score is shared, further hands are played until one player alone is lowest.',
        'The target is 100 unless the host chooses another. The host can also change it during the game, by typing !end and a number in the chat. It is next checked at the end of a hand.',
        'The winner takes a Jade Grapefruit, and any prize that the host has put up. A prize is play money, and comes out of the host’s own A$ in the club’s ledger.',
      ],
    },
    {
      title: 'Clocks and empty seats',
      paragraphs: [
        'If the table plays with a clock and your time runs out, a move is made for you. It passes the queen of spades and your highest cards. In play it sheds the queen or your highest card that can’t take the trick, and failing that plays your lowest.',
        'Bots play the empty seats, and the seat of anyone who leaves.',
      ],
    },
  ],
  credits:
    'Hearts is a traditional game. These rules follow the Portuguese page that Guinho contributed to the xat wiki, retold in our own words, with our rulings where it is unclear.',
};
